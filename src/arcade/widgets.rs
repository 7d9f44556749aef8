//! Small components that every screen shares.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// Such as `primary` or `quiet`.
    #[prop_or_default]
    pub class: Classes,
    /// The outline of an [`Icon`] to go beside the label.
    #[prop_or_default]
    pub icon: Option<&'static str>,
    pub onpress: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let label = props.children.clone();
    html! {
        // Safari focuses a clicked button only if it has a `tabindex`.
        <button type="button" class={classes!("button", props.class.clone())} tabindex="0" onclick={props.onpress.reform(drop)}>
            if let Some(outline) = props.icon {
                <Icon {outline} />
                <span>{ label }</span>
            } else {
                { label }
            }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub outline: &'static str,
}

/// A line drawing, 24 units square.
#[component]
pub fn Icon(props: &IconProps) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={props.outline} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub children: Html,
}

/// A message that is spoken as it appears.
#[component]
pub fn Alert(props: &AlertProps) -> Html {
    html! { <p class="alert" role="alert">{ props.children.clone() }</p> }
}

#[derive(PartialEq, Properties)]
pub struct FieldsetProps {
    #[prop_or("chips")]
    pub class: &'static str,
    pub legend: &'static str,
    pub children: Html,
}

/// A named group of controls.
#[component]
pub fn Fieldset(props: &FieldsetProps) -> Html {
    html! {
        <fieldset class={props.class}>
            <legend>{ props.legend }</legend>
            <div>{ props.children.clone() }</div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct RadioProps {
    pub group: &'static str,
    pub checked: bool,
    pub onpick: Callback<()>,
    /// For its face, which is the element after the input.
    #[prop_or_default]
    pub style: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub fn Radio(props: &RadioProps) -> Html {
    html! {
        <label>
            <input type="radio" name={props.group} checked={props.checked} onchange={props.onpick.reform(drop)} />
            <span style={props.style.clone()}>{ props.children.clone() }</span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TermsProps {
    pub class: &'static str,
    pub terms: Vec<(&'static str, String)>,
}

/// A list of names, each with its value.
#[component]
pub fn Terms(props: &TermsProps) -> Html {
    html! {
        <dl class={props.class}>
            for (name, value) in &props.terms {
                <div><dt>{ name }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}
