use tempfile::tempdir;

use crate::terminal::Terminal;

#[test]
fn long_work_shows_progress_and_ctrl_c_wipes_it() {
    let data = tempdir().unwrap();
    let (endless, empty) = (u64::MAX.to_string(), ".".repeat(81));
    let mut terminal =
        Terminal::nonet(data.path(), &["count", "--threads", "1", "--limit", &endless, &empty]);
    assert_eq!(terminal.sees("done in").keys("\x03").end().exit_code(), 130);
    assert_eq!(terminal.screen().contents().trim(), "");
}
