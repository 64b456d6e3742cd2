//! The part of the manual that is generated.

use crate::support::TestHome;

#[test]
fn the_rules_page_is_current() {
    let generated = TestHome::new().run(&["explain", "--markdown"]).success().stdout;
    let advice = "docs/rules.md is stale. Run: cargo run -q -- explain --markdown > docs/rules.md";
    assert!(generated == include_str!("../../docs/rules.md"), "{advice}");
}
