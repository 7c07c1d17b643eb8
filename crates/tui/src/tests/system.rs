use std::fs;
use std::io::ErrorKind;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use nonet_game::Store;

use crate::draw::Shade;
use crate::system::background::{ReplyFilter, Sorted};
use crate::system::folder::Folder;

fn key(character: char, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(KeyCode::Char(character), modifiers))
}

#[test]
fn the_terminals_reply_is_never_taken_for_keys() {
    let (string_end, bell) = (key('\\', KeyModifiers::ALT), key('g', KeyModifiers::CONTROL));
    let mut filter = ReplyFilter::default();
    for (colour, end, shade) in
        [("rgb:1e1e/1e1e/2e2e", string_end, Shade::Dark), ("rgba:fd/f6/e3/ff", bell, Shade::Light)]
    {
        assert_eq!(filter.sort(key(']', KeyModifiers::ALT)), Sorted::PartOfReply);
        for character in format!("11;{colour}").chars() {
            assert_eq!(filter.sort(key(character, KeyModifiers::NONE)), Sorted::PartOfReply);
        }
        assert_eq!(filter.sort(end), Sorted::Reply(shade));
    }

    filter.sort(key(']', KeyModifiers::ALT));
    let typed = key('5', KeyModifiers::NONE);
    assert_eq!(filter.sort(typed.clone()), Sorted::NotReply(typed));
}

#[test]
fn a_folder_is_made_when_needed_and_holds_one_file_a_key() {
    let scratch = tempfile::tempdir().unwrap();
    let root = scratch.path().join("not/yet");
    let mut folder = Folder::new(Some(root.clone()));
    assert_eq!((folder.keys().unwrap(), folder.read("a").unwrap()), (vec![], None));

    folder.write("a", "old").and_then(|()| folder.write("a", "new")).unwrap();
    assert_eq!(fs::read_to_string(root.join("a.json")).unwrap(), "new");
    drop(folder);
    assert_eq!(fs::read_dir(&root).unwrap().count(), 1);

    let folder = Folder::new(Some(root.clone()));
    fs::write(root.join("b.json"), [0xff]).unwrap();
    fs::create_dir(root.join("c.json")).unwrap();
    assert_eq!(["b", "c"].map(|key| folder.read(key).unwrap_err().kind()), [ErrorKind::InvalidData; 2]);
}

#[cfg(unix)]
#[test]
fn a_power_cut_before_the_sync_leaves_the_save_before() {
    for torn in ["", "{\0\0\0"] {
        let scratch = tempfile::tempdir().unwrap();
        let open = || Folder::new(Some(scratch.path().to_owned()));
        open().write("a", "old").unwrap();
        let mut cut_off = open();
        cut_off.write("a", "new").unwrap();
        assert_eq!(open().read("a").unwrap().as_deref(), Some("new"));

        fs::write(scratch.path().join("a.json"), torn).unwrap();
        assert_eq!(open().read("a").unwrap().as_deref(), Some("old"));
        assert_eq!(open().keys().unwrap(), ["a"]);

        open().remove("a").unwrap();
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }
}

#[test]
fn one_copy_saves_at_a_time_and_none_waits_for_ever() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = Folder::new(Some(scratch.path().to_owned()));
    let held = folder.lock();
    assert!(held.is_some() && folder.lock().is_none());
}

/// Runs itself again in a pseudo-terminal, to panic there.
#[cfg(unix)]
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    use std::env;
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    if env::var_os("NONET_TEST_PANIC").is_some() {
        let _screen = crate::system::screen::Screen::take().unwrap();
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env("NONET_TEST_PANIC", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());
    let [entered, left, message] =
        ["\x1b[?1049h", "\x1b[?1049l", "on purpose"].map(|text| output.find(text).unwrap());
    assert!(entered < left && left < message);
    assert_eq!(pty.master.get_termios(), modes);
}
