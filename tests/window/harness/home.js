import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const CLAUDE_SKILLS = ".claude/skills";

/** A folder with text files in it. */
export class Folder {
  constructor(path) {
    this.path = path;
  }

  at(relative) {
    return join(this.path, relative);
  }

  read(relative) {
    return readFileSync(this.at(relative), "utf8");
  }

  write(relative, content) {
    mkdirSync(dirname(this.at(relative)), { recursive: true });
    writeFileSync(this.at(relative), content);
  }

  /** Adds a line to a file, and returns a function that takes it back. */
  edit(relative) {
    const original = this.read(relative);
    this.write(relative, `${original}\nKeep it short.\n`);
    return () => this.write(relative, original);
  }
}

export class Home extends Folder {
  addSkill(name, { under = CLAUDE_SKILLS, description, body = "Follow the house style." } = {}) {
    const skill = new Folder(this.at(join(under, name)));
    const summary = JSON.stringify(description ?? `Writes ${name}. Use when asked for ${name}.`);
    skill.write("SKILL.md", `---\nname: ${name}\ndescription: ${summary}\n---\n\n${body}\n`);
    return skill;
  }

  /** A skill with a result that is current. `files` are what it holds beside SKILL.md. */
  addMeasuredSkill(name, { files = {}, ...options } = {}) {
    const skill = this.addSkill(name, options);
    for (const [path, text] of Object.entries(files)) skill.write(path, text);
    const sha256 = (path) => createHash("sha256").update(skill.read(path)).digest("hex");
    const paths = ["SKILL.md", ...Object.keys(files)];
    const result = {
      run_at: new Date().toISOString(),
      harness: "claude-code",
      model: "scripted",
      cases: 3,
      repeat: 3,
      with_skill: { pass_rate: 1 },
      without_skill: { pass_rate: 0.33 },
      evaluated: paths.map((path) => ({ path, sha256: sha256(path), kind: "file" })),
    };
    skill.write("evals/results/latest.json", JSON.stringify(result));
    return skill;
  }
}

export function addGolden(skill, id, { input, output }) {
  skill.write(`goldens/${id}/input.md`, input);
  skill.write(`goldens/${id}/output.md`, output);
}
