use std::collections::BTreeMap;
use std::io;

/// Texts by key, that outlive the program: a folder of files, or a browser's local storage.
///
/// A [`Session`](crate::Session) decides what is written when. Its keys are made of lower-case letters,
/// digits and `-`, and it leaves alone those that it doesn't know.
pub trait Store {
    /// Every key that has a text, in any order.
    fn keys(&self) -> io::Result<Vec<String>>;

    /// The text under `key`, if there is one. An error of the kind [`io::ErrorKind::InvalidData`] says that
    /// something is there that isn't text, and it is then kept aside.
    fn read(&self, key: &str) -> io::Result<Option<String>>;

    /// Puts `text` under `key`, wholly or not at all.
    fn write(&mut self, key: &str, text: &str) -> io::Result<()>;

    /// Removes `key`. It is no error if there is none.
    fn remove(&mut self, key: &str) -> io::Result<()>;

    /// Moves what is under `from` to `to`, which is free.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.read(from)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)?;
        self.remove(from)
    }

    /// How to tell the player where `key` is: a file's path, say.
    fn locate(&self, key: &str) -> String {
        key.to_owned()
    }
}

/// A [`Store`] that lasts as long as the program does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStore(BTreeMap<String, String>);

impl Store for MemoryStore {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.0.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.0.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> io::Result<()> {
        self.0.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.0.remove(key);
        Ok(())
    }
}
