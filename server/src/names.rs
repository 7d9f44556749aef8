//! Players' names. They come from these lists, so there is no free text to moderate.

const ADJECTIVES: &str = "\
    Agile Amber Azure Bold Bouncy Brave Breezy Bright Brisk Calm Cheerful Clever Cobalt Cosmic Cosy \
    Curious Dapper Daring Dashing Deft Eager Electric Emerald Fearless Fleet Friendly Gallant Gentle \
    Gleaming Golden Graceful Happy Hardy Honest Indigo Jaunty Jolly Keen Kind Lively Loyal Lucky \
    Lunar Mellow Merry Mighty Nifty Nimble Noble Patient Plucky Polite Quick Radiant Rapid Silver \
    Snappy Solar Speedy Steady Sunny Swift Witty Zesty";

const ANIMALS: &str = "\
    Alpaca Antelope Badger Bison Bobcat Caribou Cheetah Condor Crane Cricket Dolphin Eagle Egret \
    Falcon Ferret Finch Firefly Flamingo Fox Gazelle Gecko Giraffe Hare Hedgehog Heron Ibex Iguana \
    Impala Jaguar Kestrel Koala Lark Lemur Leopard Llama Lobster Lynx Magpie Marmot Meerkat Moose \
    Narwhal Newt Ocelot Octopus Orca Osprey Otter Owl Panda Pelican Penguin Puffin Quokka Robin \
    Salmon Seal Sparrow Squirrel Tiger Toucan Turtle Wombat Wren";

/// Such as `Nimble Otter 42`. Two players may draw the same one.
pub fn draw() -> String {
    let word = |list: &'static str| {
        let words = Vec::from_iter(list.split(' '));
        words[fastrand::usize(..words.len())]
    };
    // Some numbers outside this range are rude.
    let number = fastrand::u8(20..60);
    format!("{} {} {number}", word(ADJECTIVES), word(ANIMALS))
}

pub fn redraw(old: &str) -> String {
    loop {
        let name = draw();
        if name != old {
            return name;
        }
    }
}
