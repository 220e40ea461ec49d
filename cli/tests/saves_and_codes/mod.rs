//! `quadrille save`, and `level encode`, `decode` and `render`, as a user runs them.

mod codes;
mod conversion;
mod fixtures;
mod moved;
mod saves;

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// A folder in which to run the tool.
struct Desk(TempDir);

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Runs the words of `line`. A last word `<FILE` is standard input.
    fn run(&self, line: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        for word in line.split(' ') {
            match word.strip_prefix('<') {
                Some(name) => command.stdin(fs::File::open(self.0.path().join(name)).unwrap()),
                None => command.arg(word),
            };
        }
        let output = command.current_dir(self.0.path()).output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn succeeds(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{}", run.errors);
        run.out
    }

    #[track_caller]
    fn refuses(&self, line: &str, cause: &str) {
        let run = self.run(line);
        assert_eq!((run.status, &*run.out), (1, ""), "{}", run.errors);
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}
