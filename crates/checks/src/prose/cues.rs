//! Words with which people say when something is to be used, in many languages.

use std::sync::LazyLock;

use regex::Regex;

/// Whole words that open a condition or name a trigger.
const CONDITIONS: &str = "when whenever trigger triggers triggered triggering \
    quand lorsque lorsqu déclenche déclencher déclencheur déclencheurs \
    cuando quando activar ativar wenn sobald auslöser wanneer när når kiedy gdy \
    когда коли khi ketika";

/// The same for languages that put no space around a word.
const UNSPACED_CONDITIONS: &str = "时使用 時使用 时调用 时激活 时启用 时应 时必须 时， 时, 时。 时候 前使用 后使用 \
    当用户 当你 当需要 當使用者 當用戶 触发 觸發 适用 適用 用于 用於 使用场景 \
    とき 時に 時、 場合 際に トリガー 依頼 で使用 に使用 で使う に使う で起動 で発動 \
    때 경우 트리거 사용하세요 เมื่อ عندما כאשר जब";

/// Whole words that tie a file to a step, beyond the conditions.
const OCCASIONS: &str = "before after if during for to while once read load follow \
    unless until first always must consult use \
    si pour avant après pendant lire lisez charger suivre \
    para antes después depois leer lee ler leia se per prima dopo \
    für vor nach bei zum zur lies lesen если для перед после";

const UNSPACED_OCCASIONS: &str =
    "时 時 前 后 後 如果 若 需要 读 讀 加载 按 遵循 読 なら ため 従 읽 려면 위해";

static USE_FOR: LazyLock<Regex> = LazyLock::new(|| {
    crate::pattern(
        r"(?x-u) \b(?: for\ requests?
        | (?:use|used|invoke|activates?|apply|load|loaded) (?:\ (?:this|it|skill|only|proactively))*
          \ (?:for|if|before|after|during|while|on|any\ ?time)
        | (?:utiliser|utilisez|usar|use|usa) \ (?:pour|para|per|si|se|avant|antes) )\b",
    )
});

/// Whether a description tells when its skill applies.
pub fn states_a_trigger(text: &str) -> bool {
    let text = text.to_lowercase();
    has_cue(&text, CONDITIONS, UNSPACED_CONDITIONS) || USE_FOR.is_match(&text)
}

/// Whether the words around a link tell when to follow it.
pub fn states_an_occasion(text: &str) -> bool {
    let text = text.to_lowercase();
    has_cue(&text, OCCASIONS, UNSPACED_OCCASIONS) || has_cue(&text, CONDITIONS, UNSPACED_CONDITIONS)
}

fn has_cue(text: &str, words: &str, fragments: &str) -> bool {
    let is_word = |(start, word): (usize, &str)| {
        // A Chinese or Japanese letter beside a Latin word ends it.
        let joins = |c: char| c.is_alphanumeric() && c < '\u{2E80}';
        !text[..start].ends_with(joins) && !text[start + word.len()..].starts_with(joins)
    };
    words.split(' ').any(|word| text.contains(word) && text.match_indices(word).any(is_word))
        || (!text.is_ascii() && fragments.split(' ').any(|fragment| text.contains(fragment)))
}

#[cfg(test)]
mod tests {
    use super::states_a_trigger;

    #[test]
    fn a_trigger_is_heard_in_many_languages() {
        for text in [
            "Use whenever tea comes up.",
            "Use this skill for steeping questions.",
            "À utiliser lorsqu'on parle de thé.",
            "Úsalo cuando pidan té.",
            "Verwenden, wenn es um Tee geht.",
            "当用户询问泡茶时使用。",
            "お茶の淹れ方を聞かれたときに使う。",
            "차를 우릴 때 사용합니다.",
        ] {
            assert!(states_a_trigger(text), "{text}");
        }
        for text in ["Whence tea came.", "Infuse le thé.", "计算泡茶时间"] {
            assert!(!states_a_trigger(text), "{text}");
        }
    }
}
