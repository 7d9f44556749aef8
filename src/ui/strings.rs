//! Every text that the game shows or speaks, and its replacement for other languages.

use std::rc::Rc;

use yew::AttrValue;

/// A set of texts that [`Strings`] can replace.
pub trait Texts: Copy + PartialEq + 'static {
    /// The text with this name in an element's `strings`.
    fn from_key(key: &str) -> Option<Self>;

    /// The text as it is until it is replaced.
    fn english(self) -> &'static str;
}

/// Texts are kept as lines, because a table of their addresses would not compress.
pub(crate) fn line(lines: &str, index: usize) -> &str {
    lines.split('\n').nth(index).unwrap_or_default()
}

/// Defines an enum of texts, each with its key and its English.
macro_rules! texts {
    ($(#[$about:meta])* $set:ident: $($name:ident $key:literal $english:literal,)*) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $set {
            $(#[doc = concat!("`", $key, "`: ", $english)] $name,)*
        }

        impl $set {
            /// Every text.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name in the element's `strings`.
            pub fn key(self) -> &'static str {
                $crate::ui::line(concat!($($key, "\n"),*), self as usize)
            }
        }

        impl $crate::ui::Texts for $set {
            fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|text| text.key() == key)
            }

            fn english(self) -> &'static str {
                $crate::ui::line(concat!($($english, "\n"),*), self as usize)
            }
        }
    };
}
#[cfg(feature = "figure")]
pub(crate) use texts;

texts! {
    /// A text of the game that [`Strings`] can replace. Words in braces are filled in.
    Text:
    Region "region" "Pong",
    Field "field" "Pong court",
    Paddles "paddles" "game",
    Left "left" "Left",
    Right "right" "Right",
    BottomSide "bottomSide" "Bottom",
    TopSide "topSide" "Top",
    You "you" "You",
    Cpu "cpu" "CPU",
    Friend "friend" "Friend",
    Misses "misses" "Misses",
    Easy "easy" "Easy CPU",
    Medium "medium" "Medium CPU",
    Hard "hard" "Hard CPU",
    Serve "serve" "Serve",
    Pause "pause" "Pause",
    Resume "resume" "Resume",
    Reset "reset" "Reset",
    ConfirmReset "confirmReset" "Sure?",
    Enlarge "enlarge" "Enlarge",
    Exit "exit" "Back to the page",
    LeftUp "leftUp" "Left up",
    LeftDown "leftDown" "Left down",
    RightUp "rightUp" "Right up",
    RightDown "rightDown" "Right down",
    BottomLeft "bottomLeft" "Bottom left",
    BottomRight "bottomRight" "Bottom right",
    TopLeft "topLeft" "Top left",
    TopRight "topRight" "Top right",
    Locate "locate" "Where is the ball?",
    Score "score" "{left} {leftScore}, {right} {rightScore}.",
    Ready "ready" "Ready to serve.",
    Countdown "countdown" "Get ready.",
    InPlay "inPlay" "In play.",
    Turn "turn" "{name} to move.",
    YourTurn "yourTurn" "Your turn.",
    Point "point" "{name} scores.",
    Points "points" "{name} scores {points}.",
    Wins "wins" "{name} wins.",
    YourPoint "yourPoint" "Your point.",
    YourPoints "yourPoints" "You score {points}.",
    YouWin "youWin" "You win.",
    Missed "missed" "Missed.",
    FinalScore "finalScore" "Final score: {points}.",
    MatchPoint "matchPoint" "Match point: {name}.",
    NextPointWins "nextPointWins" "Next point wins.",
    TimeUp "timeUp" "Time is up.",
    PressAgain "pressAgain" "Press again to discard this match.",
    PlayAgain "playAgain" "Reset to play again.",
    AnyKey "anyKey" "Any key plays again.",
    SwitchAgain "switchAgain" "Press to play again.",
    Paused "paused" "Paused.",
    PausedFocus "pausedFocus" "Paused: focus left the game.",
    PausedWindow "pausedWindow" "Paused: the window lost focus.",
    PausedHidden "pausedHidden" "Paused: the tab was hidden.",
    PausedScrolled "pausedScrolled" "Paused: the court left the screen.",
    PausedGamepad "pausedGamepad" "Paused: a gamepad was unplugged.",
    PausedPeer "pausedPeer" "Paused by the other player.",
    PausedConnection "pausedConnection" "Paused: the connection dropped.",
    Clock "clock" "Time {time}",
    Multiplier "multiplier" "Worth {points}×",
    Speed "speed" "Speed {speed}",
    NextTarget "nextTarget" "Target +{points}",
    Rally "rally" "Rally {returns}",
    TimeLimit "timeLimit" "At 0:00 the leader wins.",
    Target "target" "First to {points} wins.",
    HitTarget "hitTarget" "Hit the target.",
    Endless "endless" "Endless match.",
    HowToMove "howToMove" "Hold or drag to move.",
    HowToSteer "howToSteer" "Drag anywhere on your side.",
    HowToPoint "howToPoint" "Move the mouse, or use the keys.",
    HowToStep "howToStep" "Each press is one step.",
    HowToSwitch "howToSwitch" "Space or a tap stops or starts the paddle.",
    KeysFor "keysFor" "{action}:",
    SpaceKey "spaceKey" "Space",
    EscapeKey "escapeKey" "Esc",
    EnterKey "enterKey" "Enter",
    BackspaceKey "backspaceKey" "Backspace",
    DeleteKey "deleteKey" "Delete",
    HomeKey "homeKey" "Home",
    EndKey "endKey" "End",
    PageUpKey "pageUpKey" "Page Up",
    PageDownKey "pageDownKey" "Page Down",
    NumpadKey "numpadKey" "Num {key}",
    LocateKey "locateKey" "Find the ball",
    IntroTitle "introTitle" "PONG",
    Intro "intro" "Guard the gap in your wall.",
    IntroStart "introStart" "Press Enter or Serve.",
    IntroTap "introTap" "Press Serve.",
    Top "top" "at the top",
    High "high" "high",
    Middle "middle" "in the middle",
    Low "low" "low",
    Bottom "bottom" "at the bottom",
    FarLeft "farLeft" "at the far left",
    NearLeft "nearLeft" "left of centre",
    NearRight "nearRight" "right of centre",
    FarRight "farRight" "at the far right",
    BallStill "ballStill" "Ball {height}.",
    BallNear "ballNear" "Ball {height}, near and coming.",
    BallFar "ballFar" "Ball {height}, far and coming.",
    BallLeaving "ballLeaving" "Ball {height}, going away.",
    BallArrives "ballArrives" "Ball will arrive {height}.",
    BallBehind "ballBehind" "Ball behind the paddle: let it out.",
    PaddleAt "paddleAt" "{name} paddle {height}.",
    YourPaddleAt "yourPaddleAt" "Your paddle {height}.",
    TargetAt "targetAt" "Target {height}.",
    MoveUp "moveUp" "Move up {steps}.",
    MoveDown "moveDown" "Move down {steps}.",
    MoveLeft "moveLeft" "Move left {steps}.",
    MoveRight "moveRight" "Move right {steps}.",
    LinedUp "linedUp" "Lined up.",
    PlayOn "playOn" "Resume to play on.",
    ResumeFirst "resumeFirst" "Resume first.",
    Options "options" "Options",
    Pace "pace" "Pace",
    ManualServe "manualServe" "Manual serves",
    TapToStep "tapToStep" "Tap to step",
    TurnByTurn "turnByTurn" "Turn by turn",
    OneSwitch "oneSwitch" "One switch",
    ByEar "byEar" "Play by ear",
    Volume "volume" "Volume",
    Learn "learn" "Learn the sounds",
    LearnAbove "learnAbove" "Ball above",
    LearnLinedUp "learnLinedUp" "Lined up",
    LearnBelow "learnBelow" "Ball below",
    LearnLeft "learnLeft" "Ball to the left",
    LearnRight "learnRight" "Ball to the right",
    LearnNearing "learnNearing" "Ball nearing",
    LearnWall "learnWall" "Wall",
    LearnPaddle "learnPaddle" "Paddle",
    LearnPoint "learnPoint" "Point",
    SoundOff "soundOff" "Sound is off. Unmute it, or raise the volume.",
    Keys "keys" "Keys: pick a box, then press a key",
    KeyFor "keyFor" "{action} key",
    KeySet "keySet" "{action} is now {key}.",
    KeyTaken "keyTaken" "{key} is already the key for {action}.",
    KeyReserved "keyReserved" "{key} is kept for serving and pausing.",
    KeySideways "keySideways" "{key} is kept for a sideways court.",
    DefaultKeys "defaultKeys" "Use the default keys",
    KeysRestored "keysRestored" "The default keys are back.",
    BadAttribute "badAttribute" "The {attribute} attribute cannot be “{value}”. Allowed: {allowed}.",
}

/// The game's texts: English, with any of them replaced.
///
/// ```
/// use yew_pong::ui::{Strings, Text};
///
/// let german = Strings::default().with(Text::Wins, "{name} gewinnt.");
/// assert_eq!(german.fill(Text::Wins, &[("name", "Links")]), "Links gewinnt.");
/// assert_eq!(german.get(Text::Serve), "Serve");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Strings<T = Text>(Rc<Vec<(T, AttrValue)>>);

impl<T> Default for Strings<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T: Texts> Strings<T> {
    /// These texts, with one replaced.
    #[must_use]
    pub fn with(mut self, text: T, replacement: impl Into<AttrValue>) -> Self {
        Rc::make_mut(&mut self.0).push((text, replacement.into()));
        self
    }

    /// A text as it stands.
    pub fn get(&self, text: T) -> AttrValue {
        match self.0.iter().rfind(|(replaced, _)| *replaced == text) {
            Some((_, replacement)) => replacement.clone(),
            None => AttrValue::Static(text.english()),
        }
    }

    /// A text with its words in braces filled in. Braces inside a value stay as they are.
    pub fn fill(&self, text: T, values: &[(&str, &str)]) -> String {
        let template = self.get(text);
        let mut pieces = template.split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (value, rest) = values
                .iter()
                .find_map(|(name, value)| {
                    Some((*value, piece.strip_prefix(name)?.strip_prefix('}')?))
                })
                .unwrap_or(("{", piece));
            filled.push_str(value);
            filled.push_str(rest);
        }
        filled
    }
}
