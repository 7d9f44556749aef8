//! Child processes that cannot outlive their owner.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A program and all that it starts. They end when this is dropped, or when this process dies.
pub struct Process(Child);

impl Process {
    /// Starts `program`, after `configure` has given it arguments and an environment.
    pub fn spawn(program: &str, configure: impl FnOnce(&mut Command) -> &mut Command) -> Self {
        // The shell waits on a pipe from us. However we end, the pipe closes and it ends its group.
        let watchdog = r#""$@" & read -r _; trap "" TERM; kill -TERM 0; sleep 0.3; kill -KILL 0"#;
        let mut command = Command::new("bash");
        command.args(["-c", watchdog, "watchdog", program]);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        configure(&mut command)
            .stdin(Stdio::piped())
            .process_group(0);
        Self(command.spawn().expect("bash starts"))
    }

    /// The id of the process group that holds the program and its children.
    pub fn group(&self) -> u32 {
        self.0.id()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.wait();
    }
}
