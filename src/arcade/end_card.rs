//! What covers the court at the end. It takes no focus, so a key that is still playing presses nothing.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::widgets::Terms;
use crate::engine::Side;

/// A finger or a mouse that is still playing must not press anything. The buttons wait until there
/// has been no press for this long.
const QUIET_MS: u32 = 900;

#[derive(PartialEq, Properties)]
pub struct EndCardProps {
    pub heading: AttrValue,
    pub score: Html,
    /// Whose colour lights it, if there is something to celebrate.
    pub side: Side,
    pub won: bool,
    pub remark: Option<String>,
    pub terms: Vec<(&'static str, String)>,
    /// The buttons for what to do next.
    pub children: Html,
    /// The ways to pass it on.
    pub share: Html,
}

#[component]
pub fn EndCard(props: &EndCardProps) -> Html {
    let (armed, onpointerdown) = use_quiet_spell();
    html! {
        <div class={classes!("victory", props.won.then_some("won"), (!armed).then_some("waiting"))} data-side={props.side.name()} {onpointerdown}>
            <div class="victory-top">
                <h2>{ &props.heading }</h2>
                <p class="final-score">{ props.score.clone() }</p>
            </div>
            <div class="victory-figures">
                if let Some(remark) = &props.remark {
                    <p class="remark">{ remark }</p>
                }
                <Terms class="figures" terms={props.terms.clone()} />
            </div>
            <div class="row">{ props.children.clone() }</div>
            { props.share.clone() }
        </div>
    }
}

/// Whether there has been a spell with no press yet, and what to tell of each press.
#[hook]
fn use_quiet_spell() -> (bool, Callback<PointerEvent>) {
    // How many presses have put it off, until it has come.
    let presses = use_state(|| Some(0_u32));
    let (count, done) = (*presses, presses.setter());
    use_effect_with(count, move |count| {
        let timer = count.map(|_| Timeout::new(QUIET_MS, move || done.set(None)));
        || drop(timer)
    });
    let put_off = move |_| presses.set(count.map(|count| count + 1));
    (count.is_none(), put_off.into())
}
