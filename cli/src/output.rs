//! Standard output and standard error, whose reader may leave at any time.
//!
//! `quadrille … | head` closes the pipe early. That is no failure, but neither
//! is it a success: the command goes on unheard, and exits with its own verdict.

use std::io::{self, ErrorKind, StdoutLock, Write};
use std::path::Path;
use std::{fmt, fs};

use anyhow::Context;

/// Replaces the standard macro throughout this crate, since that one panics
/// when it cannot write.
macro_rules! eprintln {
    ($($message:tt)*) => {
        $crate::output::report(format_args!($($message)*))
    };
}

/// Writes a line to standard error.
pub fn report(message: fmt::Arguments) {
    // If this fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Standard output, which discards what is written once its reader has gone.
pub struct Output {
    stdout: StdoutLock<'static>,
    is_closed: bool,
}

impl Output {
    pub fn lock() -> Self {
        Self {
            stdout: io::stdout().lock(),
            is_closed: false,
        }
    }

    /// Whether the reader has gone. A command with no verdict to reach may then stop.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn unless_closed(
        &mut self,
        action: impl FnOnce(&mut StdoutLock) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.is_closed {
            match action(&mut self.stdout) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
                outcome => return outcome,
            }
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|stdout| stdout.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(|stdout| stdout.flush())
    }
}

/// Makes `bytes` the contents of `path`: all of them, or if that fails, none.
pub fn replace_file(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || -> io::Result<()> {
        // Renaming onto a link would replace the link, not the file.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        let mut new = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| {
            fs::File::create_new(path)
        })?;
        new.write_all(bytes)?;
        if let Some(old) = old {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.as_file().sync_all()?;
        Ok(new.persist(path).map(drop)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
