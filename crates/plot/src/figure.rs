//! What a figure holds. It never changes, and refers to no array.

use std::fmt;
use std::sync::Arc;

use ndweave_array::choice;
use ndweave_core::{Result, bail};

use crate::cells::Cells;
use crate::color::{Color, ColorMap};
use crate::ticks::{NumberFormat, Scale, Span};

choice! {
    /// The sign that stands for a point.
    pub enum Marker {
        /// A small dot.
        Point = "point",
        /// A disc.
        Circle = "circle",
        /// A square.
        Square = "square",
        /// A triangle that points up.
        Triangle = "triangle",
        /// Two diagonal strokes.
        Cross = "cross",
        /// An upright and a level stroke.
        Plus = "plus",
        /// A star with five points.
        Star = "star",
    }
}

/// How numbers become colours.
#[derive(Clone, Copy)]
pub struct Shading {
    pub map: ColorMap,
    pub scale: Scale,
    pub has_bar: bool,
}

impl Shading {
    pub fn new(map: ColorMap, values: &[f64], limits: [Option<f64>; 2], has_bar: bool) -> Shading {
        Shading { map, scale: Scale::fitted(Span::of(values), limits, false, 0.0), has_bar }
    }

    pub fn color(&self, value: f64) -> Color {
        self.map.at(self.scale.place(value))
    }
}

/// Points as one vector for each of two or three axes.
pub struct Points(pub Vec<Arc<Vec<f64>>>);

impl Points {
    pub fn count(&self) -> usize {
        self.0[0].len()
    }

    pub fn get(&self, at: usize) -> [f64; 3] {
        [self.0[0][at], self.0[1][at], self.0.get(2).map_or(0.0, |z| z[at])]
    }
}

pub enum Picture {
    Pattern(Cells, Option<ColorMap>),
    Values(Cells, Shading),
    /// Red, green, blue and perhaps opacity, and their scale.
    Channels(Vec<Cells>, Scale),
}

impl Picture {
    pub fn cells(&self) -> &Cells {
        match self {
            Picture::Pattern(cells, _) | Picture::Values(cells, _) => cells,
            Picture::Channels(channels, _) => &channels[0],
        }
    }
}

pub struct Series {
    pub points: Points,
    /// The width of the line through them, if there is one.
    pub line: Option<f32>,
    /// A marker and its width.
    pub marker: Option<(Marker, f32)>,
    /// What colours each point.
    pub values: Option<(Arc<Vec<f64>>, Shading)>,
}

pub enum Marks {
    Picture(Picture),
    Series(Series),
    Bars {
        edges: Vec<f64>,
        heights: Vec<f64>,
    },
    /// Row-major points of a mesh with rows of this length.
    Surface(Points, usize, Shading),
    /// Tails and heads.
    Arrows(Points, Points),
}

pub struct Layer {
    pub marks: Marks,
    pub color: Option<Color>,
    pub label: Option<String>,
}

impl Layer {
    pub fn is_solid(&self) -> bool {
        match &self.marks {
            Marks::Series(Series { points, .. })
            | Marks::Surface(points, ..)
            | Marks::Arrows(points, _) => points.0.len() == 3,
            Marks::Picture(_) | Marks::Bars { .. } => false,
        }
    }

    pub fn shading(&self) -> Option<&Shading> {
        match &self.marks {
            Marks::Picture(Picture::Values(_, shading))
            | Marks::Series(Series { values: Some((_, shading)), .. })
            | Marks::Surface(.., shading) => Some(shading),
            _ => None,
        }
    }

    /// What it covers along one of its axes. A logarithmic axis holds only positive numbers.
    pub fn span(&self, axis: usize, is_log: bool) -> Span {
        let of = |values: &[f64]| if is_log { Span::of_positive(values) } else { Span::of(values) };
        match &self.marks {
            Marks::Picture(picture) => {
                let cut = [picture.cells().columns, picture.cells().rows][axis];
                of(&[-0.5, cut.extent.max(1) as f64 - 0.5])
            }
            Marks::Series(Series { points, .. }) | Marks::Surface(points, ..) => {
                of(&points.0[axis])
            }
            Marks::Bars { edges, .. } if axis == 0 => of(edges),
            Marks::Bars { heights, .. } => of(heights).with(of(&[0.0])),
            Marks::Arrows(tails, heads) => of(&tails.0[axis]).with(of(&heads.0[axis])),
        }
    }
}

#[derive(Clone, Default)]
pub struct Axis {
    pub label: String,
    pub limits: [Option<f64>; 2],
    pub format: Option<NumberFormat>,
    pub is_log: bool,
}

/// Layers on one set of axes.
#[derive(Clone)]
pub struct Panel {
    /// At least one, and all of them flat or all solid.
    pub layers: Vec<Arc<Layer>>,
    pub axes: [Axis; 3],
    /// The azimuth and the elevation of the eye, in degrees.
    pub view: [f64; 2],
}

#[derive(Clone)]
pub enum Body {
    Panel(Box<Panel>),
    Grid { columns: usize, parts: Vec<Option<Figure>> },
}

/// A plot, or a grid of them. Operators give new figures and leave the old ones as they are.
#[derive(Clone)]
pub struct Figure {
    pub(crate) title: String,
    pub(crate) body: Body,
}

impl Figure {
    pub(crate) fn new(layers: Vec<Layer>, title: Option<&str>) -> Figure {
        let layers = layers.into_iter().map(Arc::new).collect();
        let panel = Panel { layers, axes: Default::default(), view: [-60.0, 28.0] };
        Figure { title: title.unwrap_or_default().to_owned(), body: Body::Panel(Box::new(panel)) }
    }

    pub(crate) fn of(marks: Marks, title: Option<&str>) -> Figure {
        Figure::new(vec![Layer { marks, color: None, label: None }], title)
    }

    /// A copy whose panel is changed.
    pub(crate) fn with(&self, change: impl FnOnce(&mut Panel) -> Result<()>) -> Result<Figure> {
        let mut copy = self.clone();
        let Body::Panel(panel) = &mut copy.body else {
            bail!(Value, "a grid has no axes; change its parts before placing them");
        };
        change(panel)?;
        Ok(copy)
    }

    /// How many grids lie inside each other.
    pub(crate) fn depth(&self) -> usize {
        let Body::Grid { parts, .. } = &self.body else { return 0 };
        1 + parts.iter().flatten().map(Figure::depth).max().unwrap_or(0)
    }

    /// The number of its layers and cells.
    pub(crate) fn weight(&self) -> usize {
        match &self.body {
            Body::Panel(panel) => panel.layers.len(),
            Body::Grid { parts, .. } => {
                parts.iter().map(|part| part.as_ref().map_or(1, Figure::weight)).sum()
            }
        }
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<Figure {:?}>", self.title)
    }
}
