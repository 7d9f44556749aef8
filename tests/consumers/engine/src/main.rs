use yew_pong::engine::{Game, Input, Score, Setup};

fn main() {
    let mut game = Game::new(Setup::default(), 0);
    game.serve();
    for _ in 0..104 {
        game.tick(Input::default());
    }
    assert_eq!(game.score(), Score::new(1, 0));
}
