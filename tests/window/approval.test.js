import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { addGolden } from "./harness/home.js";
import { desktopTest } from "./harness/test.js";

const GOLDEN = { input: "Draft notes for 2.1.", output: "## 2.1\n\nExports are twice as fast." };
const APPROVAL = "goldens/minor/APPROVAL.json";
const DIALOG = "[role=dialog]";
const ROW = "li[aria-label=minor]";

function addReleaseNotes(home) {
  const skill = home.addMeasuredSkill("release-notes", { body: "Group the changelog by area." });
  addGolden(skill, "minor", GOLDEN);
  return skill;
}

async function openGoldens(page, name) {
  await page.click("Library", "nav");
  await page.click(name, "[data-testid=card]");
  await page.click(/^Goldens/, "[role=tablist]");
}

async function openReview(page) {
  await openGoldens(page, "release-notes");
  await page.click("Review minor");
  await page.shows(GOLDEN.input, DIALOG);
}

async function approve(page) {
  await page.type("Your name", "Reviewer");
  await page.click("Approve");
  await page.hasNo(DIALOG);
  await page.shows("Sealed", ROW);
}

function verifyWithOpenSsh(desktop, skill) {
  const { home } = desktop;
  const signer = desktop.cli("signers", "export");
  home.write("allowed_signers", signer);
  home.write("seal.sig", JSON.parse(skill.read(APPROVAL)).seal.signature);
  const files = ["-f", home.at("allowed_signers"), "-s", home.at("seal.sig")];
  const identity = ["-I", signer.split(" ")[0], "-n", "skillmark-golden-v1"];
  const input = desktop.cli("seal", "statement", skill.path, "minor");
  return desktop.processes.run("ssh-keygen", ["-Y", "verify", ...files, ...identity], { input });
}

desktopTest(
  "find a skill, approve its golden, edit it and hear that it is stale",
  async (desktop) => {
    const skill = addReleaseNotes(desktop.home);
    desktop.home.addSkill("sql-review");
    const { page } = await desktop.open();
    await page.showsCards({ "release-notes": "current", "sql-review": "no_result" });

    await page.type("Search skills", "changelog");
    await page.showsCards({ "release-notes": "current" });

    await page.click("release-notes", "[data-testid=card]");
    await page.click(/^Goldens/, "[role=tablist]");
    await page.click("Review 1 golden");
    await page.shows(GOLDEN.input, DIALOG);
    await page.shows("Exports are twice as fast.", DIALOG);
    await page.type("Passphrase", "open sesame");
    await page.type("Repeat the passphrase", "open sesame");
    await approve(page);
    assert.match(verifyWithOpenSsh(desktop, skill), /^Good "skillmark-golden-v1" signature/);

    await page.click("Library", "nav");
    await page.showsCards({ "release-notes": "current", "sql-review": "no_result" });
    skill.edit("SKILL.md");
    await page.showsCards({ "release-notes": "stale", "sql-review": "no_result" });
    const [notification] = await desktop.notifications.received(1);
    assert.match(notification.text, /release-notes.*SKILL\.md/s);
  },
);

desktopTest("an edited output, a removed seal and a copied approval are void", async (desktop) => {
  const skill = addReleaseNotes(desktop.home);
  const other = desktop.home.addSkill("sql-review");
  const { page } = await desktop.open();
  await openReview(page);
  await approve(page);

  const restoreOutput = skill.edit("goldens/minor/output.md");
  await page.shows(/Void.*output\.md/s, ROW);
  assert.throws(() => verifyWithOpenSsh(desktop, skill), /incorrect signature/);
  restoreOutput();
  await page.shows("Sealed", ROW);

  const sealed = skill.read(APPROVAL);
  skill.write(APPROVAL, JSON.stringify({ ...JSON.parse(sealed), seal: undefined }));
  await page.shows(/Void.*lost that seal/s, ROW);
  skill.write(APPROVAL, sealed);
  await page.shows("Sealed", ROW);

  cpSync(skill.at("goldens"), other.at("goldens"), { recursive: true });
  await openGoldens(page, "sql-review");
  await page.shows(/Void.*another skill/s, ROW);
  assert.equal(
    JSON.parse(desktop.cli("show", other.path, "--json")).goldens[0].approval.state,
    "void",
  );
});

desktopTest("an output that changes while it is shown is not approved", async (desktop) => {
  const skill = addReleaseNotes(desktop.home);
  const { page } = await desktop.open();
  await openReview(page);
  await page.type("Your name", "Reviewer");

  skill.write("goldens/minor/output.md", "Something else.");
  await page.click("Approve");
  await page.shows("Nothing was approved.", DIALOG);
  assert.ok(!existsSync(skill.at(APPROVAL)));
  await page.click("Look again");
  await page.shows("Something else.", DIALOG);
});

desktopTest("an app that an agent started refuses to approve", async (desktop) => {
  const skill = addReleaseNotes(desktop.home);
  const { page } = await desktop.open({ env: { CLAUDECODE: "1" } });
  await openReview(page);
  await page.shows("CLAUDECODE", `${DIALOG} [role=alert]`);
  assert.deepEqual(await page.texts(`${DIALOG} button:disabled`), ["Approve"]);

  // The refusal is the core's, and not only a disabled button.
  const target = {
    skill: JSON.parse(desktop.cli("show", skill.path, "--json")).card.id,
    golden: "minor",
  };
  const { token } = (await page.invoke("review", target)).answer;
  const request = { ...target, token, name: "Reviewer", note: "", passphrase: "" };
  assert.equal((await page.invoke("approve", { request })).error.code, "refused");
  assert.ok(!existsSync(skill.at(APPROVAL)));
});
