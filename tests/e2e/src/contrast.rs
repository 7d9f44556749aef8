//! Contrast between shapes, which axe measures only for text.

use crate::Page;

impl Page {
    /// The least contrast, by WCAG's formula, between any part of a mover and the field.
    pub fn least_contrast(&self) -> f64 {
        self.get(
            "(() => {
                const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
                const luminance = (colour) => {
                    canvas.fillStyle = colour;
                    canvas.fillRect(0, 0, 1, 1);
                    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)]
                        .map((value) => value / 255)
                        .map((value) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
                        .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
                };
                const paper = probe.all('.pong-paper').map((part) => getComputedStyle(part)).find((style) => style.display !== 'none');
                const field = luminance(paper?.fill ?? getComputedStyle(probe.all('[part=court]')[0]).backgroundColor);
                const movers = probe.all('[part~=paddle] path, [part=ball] .pong-body').map((part) => luminance(getComputedStyle(part).fill));
                return Math.min(...movers.map((mover) => Math.max(mover / field, field / mover)));
            })()",
        )
    }
}
