//! Steps that many tests of the element share.

use crate::Page;

/// The values of the `rules` attribute.
pub const GAMES: [&str; 5] = ["classic", "redux", "rugby", "super", "ts2068"];

/// The accessible names of the game's seven buttons.
pub const BUTTONS: [&str; 7] = [
    "Serve",
    "Pause",
    "Reset",
    "Left up",
    "Left down",
    "Right up",
    "Right down",
];

impl Page {
    /// The first game's status line.
    pub fn status(&self) -> String {
        self.find("[role=status]").text()
    }

    /// Starts a rally that will last for minutes, with focus on the field.
    #[track_caller]
    pub fn start_slow_rally(&self) {
        self.run("await game.load({ ball: { x: 200, y: 120, vx: 1, vy: 0 } })");
        self.button("Resume").click();
        self.wait_for("!game.state.paused && game.state.ball.x > 200");
    }

    /// Serves in a new match of Classic, which Left wins the point of if nobody moves.
    #[track_caller]
    pub fn play_a_point(&self) {
        self.button("Serve").click();
        self.wait_for_text("Left 1, Right 0");
    }

    /// Checks that an expression keeps its value while the browser draws some frames.
    #[track_caller]
    pub fn assert_steady(&self, expression: &str) {
        let before = self.eval(expression);
        self.wait_frames(12);
        assert_eq!(self.eval(expression), before, "`{expression}` changed");
    }
}
