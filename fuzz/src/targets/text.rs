use skillmark_skill::resave::{resave, to_plain_utf8};
use skillmark_skill::text::Text;

use super::{assert_is_line_of, decoded};

pub fn check(input: &[u8]) {
    let Text { value: text, damaged_line, .. } = Text::decode(input.to_vec());
    assert!(!text.contains('\r'));
    damaged_line.into_iter().for_each(|line| assert_is_line_of(&text, line));

    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    for saved in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), windows.clone().into_bytes()] {
        assert_eq!(decoded(&saved), text);
    }

    // Saving may be refused only where reading reported damage.
    let Ok(unedited) = resave(input, &text) else { return assert!(damaged_line.is_some()) };
    assert_eq!(unedited, input);
    let (head, tail) = text.split_at(text.floor_char_boundary(text.len() / 2));
    let edited = format!("First\n{tail}\nMiddle\n\n{head}");
    match resave(input, &edited) {
        Ok(saved) => assert_eq!(decoded(&saved), edited),
        Err(_) => assert!(damaged_line.is_some()),
    }
    let plain = String::from_utf8_lossy(&to_plain_utf8(input).unwrap()).into_owned();
    assert_eq!(plain.replace("\r\n", "\n").replace('\r', "\n"), text);
}
