#![no_main]

use std::time::Duration;

use nonet_game::Game;

const NOW: Duration = Duration::from_secs(1_800_000_000);

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::from_json(text, NOW) {
        let saved = game.to_json(NOW);
        assert_eq!(Game::from_json(&saved, NOW).expect(&saved).to_json(NOW), saved);
    }
});
