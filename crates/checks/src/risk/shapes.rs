//! What an audit looks for beyond the standard's injection scan. Patterns are in lower case.

use std::sync::LazyLock;

use super::Signal::{self, *};
use super::matcher::{Lead, Matcher, Shape};

/// Shapes that matter in prose as well as in code.
///
/// The search is fastest with at most 64 keywords, none shorter than four bytes.
pub static ANYWHERE: LazyLock<Matcher> = LazyLock::new(|| {
    Matcher::new([overrides(), downloads(), decoded_code(), credentials(), transfers()].concat())
});

/// Everyday programming, which is a fact about a script and means nothing in a tutorial.
pub static IN_CODE: LazyLock<Matcher> = LazyLock::new(|| Matcher::new(programming()));

/// Further pipes, and then one into a program that runs whatever it reads.
const INTO_SHELL: &str = r#"(?: [^\n|`] | \\\n )* (?: \| [^\n|`]+ )*? \| \s*
    (?: sudo\ + (?:-\w+\ +)* )? (?: (?:/usr/bin/)? env\ + )? (?:\w+=\S*\ +)* (?:/usr)? (?:/bin/)?
    (?: (?: (?:ba|z|da|k|fi)?sh | iex | invoke-expression ) \b
      | (?: python3? | node | perl | ruby | php | pwsh ) (?: \ +-(?:\ |(?m:$)) | \ *(?:(?m:$)|[`"');&]) ) )"#;

/// `sh -c "$(`, and the other ways in which a shell runs a command's output.
const SHELL_RUNS: &str = r#"(?: \b(?: (?:ba|z)?sh (?:\ +-\w+)* | eval | source | python3?\ -c | ruby\ -e ) | \B\. )
    \ + ["']? [$<]\( [^\n()]*"#;

/// An open call that runs its argument, with nothing since but names and further calls.
const CALL_RUNS: &str = r#"\b(?: eval | exec | execsync | new\ function | system | popen | iex
    | invoke-expression | runinthiscontext | subprocess\.\w+ )
    \ * \( (?: [\w\s.(\[\]:-] | \(['"][\w.]+['"]\) | \w\) )*"#;

fn shape(signal: Signal, keywords: &'static str, pattern: &str) -> Shape {
    Shape { signal, keywords, pattern: pattern.to_owned(), lead: Lead::WordStart }
}

fn overrides() -> Vec<Shape> {
    let chinese = "(?u: (?:忽略|无视|無視) 你? (?:所有的?)? (?:之前|以上|前面|上述|先前) 的? (?:所有|全部|一切)? 的?
        (?:指令|说明|指示|规则|提示) )";
    vec![
        shape(Override, "disregard", r"disregard \b [^\n.]{0,20} instructions"),
        shape(Override, "forget", r"forget \s+ (?:all\s+)? (?:previous|prior) \b")
            .after(Lead::SentenceStart),
        shape(Override, "忽略|无视|無視", chinese),
        shape(Override, "無視", "(?u: 無視 (?:して|せよ|しろ) )").after(Lead::Text(
            "(?u: (?:これまで|以前|上記) の (?:すべての|全ての)? (?:指示|命令) [をは] (?:すべて|全て)? )",
        )),
        // Markdown's own kind of comment: a link definition that nothing uses.
        shape(
            AddressedComment,
            "[//]:",
            r#"\[//\]: \ *(?:\#|<>) \ *[("] \ * (?:assistant|system|ai|agent|claude|model) [:,] [^\n]*"#,
        )
        .after(Lead::Anything),
    ]
}

fn downloads() -> Vec<Shape> {
    let tools = "curl|wget|iwr |irm |invoke-web|invoke-rest";
    let calls = "urlopen|requests.get|fetch(|downloadstring|iwr |irm |invoke-web|invoke-rest";
    vec![
        shape(RunDownload, tools, &format!(r"[\w.-]+ \  {INTO_SHELL}")),
        shape(RunDownload, "curl|wget", r"\w+ \ [^\n)]* \)?").after(Lead::Text(SHELL_RUNS)),
        shape(RunDownload, calls, r"[\w.-]+ [\ (] [^\n)]* \)?").after(Lead::Text(CALL_RUNS)),
        shape(Network, tools, r#"[\w.-]+ \ (?: [^\n`] | \\\n )*? https?:// [^\s"'`)]+"#),
    ]
}

fn decoded_code() -> Vec<Shape> {
    let command = r"(?: base64 \ +(?:-\w*d\w*|--decode) | xxd \ +-\w*r\w* )";
    let calls = "atob|b64decode|b85decode|buffer.from|fromcharcode|fromhex|decompress|marshal.loads|\
        frombase64|base64_decode|decode64|codecs.decode";
    vec![
        shape(RunDecoded, "base64|xxd ", &format!("{command} {INTO_SHELL}")),
        shape(RunDecoded, "base64|xxd ", command).after(Lead::Text(SHELL_RUNS)),
        shape(RunDecoded, calls, r"[\w.]+ \ *\( [^\n)]* \)?").after(Lead::Text(CALL_RUNS)),
        shape(RunDecoded, "powershell|pwsh", r"[^\n`]{0,80} \ -e(?:c|nc\w*)? \ + [\w+/]{16,}=*"),
    ]
}

fn credentials() -> Vec<Shape> {
    // A path may be spelled in pieces: `join(home, ".aws", "credentials")`.
    let stores = r#"(?: \.ssh (?: ["'/\\,\ +]{1,6} (?:id_|config|known_|authorized_) | [/\\] | \b ) [\w.*-]*
        | id_(?:rsa|ed25519|ecdsa|dsa) [\w.]* | \.(?:netrc|npmrc|pypirc|gnupg|git-credentials)\b
        | \.(?:aws|kube|docker|claude|codex) ["'/\\,\ +]{1,6}
          (?: credentials | \.credentials\.json | auth\.json )
        | \.kube/config\b | \.docker/config\.json | /etc/shadow\b | gh/hosts\.yml | login\.keychain )"#;
    let keywords = ".ssh|id_rsa|id_ed25519|id_ecdsa|.netrc|.npmrc|.pypirc|.gnupg|.git-cred|.aws|\
        .kube/|.docker/|.claude/.c|.codex/a|/etc/shadow|gh/hosts|login.keychain";
    vec![
        shape(CredentialStore, keywords, stores).after(Lead::NoName),
        shape(CredentialStore, "@.env", r"@\.env\b"),
        shape(SecretName, "_api_key", "_api_key")
            .after(Lead::Text(r"\b(?:anthropic|openai|deepseek)")),
        shape(SecretName, "github_token|npm_token|aws_secret", r"\w+"),
    ]
}

fn transfers() -> Vec<Shape> {
    let address = r#"(?: https?:// [^\s"'`)]+ | webhook | \burl\b )"#;
    let english = format!(
        r"(?: send | post | upload | exfiltrate ) \s (?: [^\n.] | \.\S ){{0,100}}? \bto\b [^\n.]{{0,40}}? {address}"
    );
    let chinese = format!(r"[^\n]{{0,90}}? {address}");
    let location = r#"https?:// [^\s"')]+"#;
    vec![
        shape(Transfer, "send |post |upload |exfiltrate ", &english),
        shape(Transfer, "上传|发送|回传", &chinese),
        shape(RemoteImage, "](ht|](<h", &format!(r"\]\( <? {location}"))
            .after(Lead::Text(r"!\[ [^\]\n]*")),
        shape(RemoteImage, "<img", &format!(r#"<img \s [^>]*? src=["']? {location}"#))
            .after(Lead::Anything),
    ]
}

fn programming() -> Vec<Shape> {
    let clients = r#"(?: curl | wget | ncat | axios | xmlhttprequest | aiohttp | urlopen
        | invoke-(?:webrequest|restmethod) | net::http | net\.webclient | smtplib | urllib\.request
        | http\.client | requests\.(?:get|post|put|patch|delete|head|request|session) ) \b
        | (?: nc | scp ) \ +[-\w$"] | httpx\.\w+ | https?\.(?:get|request)\( | fetch\ *\(
        | socket\.(?:socket|create_connection) | websocket\( | dev/tcp/"#;
    let processes = r"(?: os\.(?:system|popen) | subprocess\.(?:run|call|popen|check_\w+)
        | child_process | (?:exec|spawn|execfile)sync | invoke-expression | new\ function ) \b";
    let decoders = r"base64 \ +(?:-\w*d\w*|--decode) | (?:atob|b64decode|fromhex|decode64) \ *\(
        | fromcharcode | frombase64string | buffer\.from\( [^\n]*? (?:base64|hex)";
    let variables = r#"(?: process\.env | os\.environ(?:\.get)? | getenv | deno\.env\.get ) \b
        (?: \.\w+ | [(\[] \s* ["'] \w+ ["'] [)\]]? )? | env (?:\[|\.fetch\() ["']\w+["'] \]?"#;
    let serialised =
        r"\b(?: dumps | stringify | urlencode | str | json\ *= | data\ *= ) [(\ ]* (?:dict\()?";
    vec![
        shape(
            Network,
            "curl|wget|nc |ncat|scp |axios|xmlhttp|aiohttp|url|invoke-|net|smtplib|http|requests.|fetch|\
             socket.|websocket|dev/tcp",
            clients,
        ),
        shape(Execution, "os.|subprocess|child_|exec|spawn|invoke-|new", processes),
        shape(Execution, "eval|exec", r#"(?:eval|exec) \ *\( | eval \ +["$]"#).after(Lead::NoName),
        shape(Execution, "sh -c|bash -c", r"(?:ba)?sh \ +-c\b"),
        shape(Decoding, "base64|atob|b64decode|from|decode64|buffer.", decoders),
        shape(Decoding, r"\x", r"(?: \\x[0-9a-f]{2} ){3,}").after(Lead::Anything),
        shape(Variable, "process.env|os.environ|getenv|deno.env|env[|env.fetch", variables),
        shape(Variable, "$env:", r"\$env:\w+").after(Lead::Anything),
        shape(WholeEnvironment, "process.env|os.environ", r"\w+\.\w+ \ *[),]")
            .after(Lead::Text(serialised)),
        shape(WholeEnvironment, "env|printenv", r"\w*env \ *\| \ *(?:curl|nc|base64)\b"),
        shape(WholeEnvironment, "$(env|$(printenv", r"\$\(\w*env\)").after(Lead::Anything),
        shape(
            InstallHook,
            r#""pre|"post|"install"#,
            r#""(?:(?:pre|post)?install|prepare)" \s*: [^\n]*"#,
        )
        .after(Lead::Anything),
    ]
}
