//! Live windows.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ndweave_array::extend::blocking;
use ndweave_array::table::{Returns, output};
use ndweave_array::{Kind, Operator, Output, Value, operator};
use ndweave_core::{Result, bail};

use crate::draw::scene;
use crate::figure::Figure;
use crate::raster::{Pixels, render};
use crate::scene::Scene;
use crate::x11::{Changes, Surface};

pub const OPERATORS: &[Operator] = &[WINDOW, DRAW, POLL, CONFIGURE, CLOSE_WINDOW, SHOW];

struct Shown {
    /// None once it is closed.
    surface: Option<Surface>,
    size: [usize; 2],
    content: Option<(Figure, Pixels)>,
}

impl Shown {
    fn paint(&mut self, figure: Figure) -> Result<()> {
        let [width, height] = self.size.map(|side| side.clamp(16, 8192));
        let pixels = render(&scene(&figure, width, height, 1.0)?)?;
        self.content = Some((figure, pixels));
        self.present();
        Ok(())
    }

    fn present(&mut self) {
        if let Some((_, pixels)) = &self.content {
            self.surface.take_if(|surface| surface.present(pixels).is_err());
        }
    }

    /// Acts on what has happened, and shows a new figure if there is one.
    fn update(&mut self, figure: Option<&Figure>) -> Result<WindowState> {
        if let Some(news) = self.surface.as_ref().and_then(Surface::news) {
            let is_resized = news.size.is_some_and(|size| size != self.size);
            self.size = news.size.unwrap_or(self.size);
            let old = self.content.as_ref().filter(|_| is_resized).map(|content| &content.0);
            match figure.or(old).cloned() {
                Some(figure) => self.paint(figure)?,
                None if news.is_exposed => self.present(),
                None => {}
            }
        } else {
            (self.surface, self.content) = (None, None);
        }
        let [width, height] = self.size;
        Ok(WindowState { closed: self.surface.is_none(), width, height })
    }
}

/// A window on the screen. Clones share it, and it closes with the last of them.
#[derive(Clone)]
pub struct Window(Arc<Mutex<Shown>>);

impl Window {
    fn with<R>(&self, work: impl FnOnce(&mut Shown) -> Result<R>) -> Result<R> {
        blocking(|| work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<Window>")
    }
}

/// How a window stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WindowState {
    /// Whether the user or the program has closed it, or the display has gone.
    pub closed: bool,
    /// Its width in pixels.
    pub width: usize,
    /// Its height in pixels.
    pub height: usize,
}

impl Returns for WindowState {
    const OUTPUTS: &'static [Output] = &[
        output("closed", Kind::Bool, false),
        output("width", Kind::Int, false),
        output("height", Kind::Int, false),
    ];

    fn into_value(self) -> Result<Value> {
        Ok(Value::List(vec![self.closed.into(), self.width.into(), self.height.into()]))
    }
}

/// Opens a window on an X display: the one that `display` names, or else `DISPLAY`.
///
/// Any thread may use it. It repaints itself and notices the user only within `draw` and `poll`.
#[operator(Dense)]
pub fn window(
    #[default(800)] width: usize,
    #[default(600)] height: usize,
    title: Option<&str>,
    #[default(true)] visible: bool,
    display: Option<&str>,
) -> Result<Window> {
    Scene::new(width, height, 1.0)?;
    let surface = blocking(|| Surface::open(display, [width as u16, height as u16]))?;
    let shown = Shown { surface: Some(surface), size: [width, height], content: None };
    let window = Window(Arc::new(Mutex::new(shown)));
    configure(&window, Some(title.unwrap_or("ndweave")), None, None, None, None, visible)?;
    Ok(window)
}

/// Shows a figure in the window, in place of the last, and polls. A closed window ignores it.
#[operator(Dense)]
pub fn draw(window: &Window, figure: &Figure) -> Result<WindowState> {
    window.with(|shown| shown.update(Some(figure)))
}

/// Repaints the window if it was uncovered or resized, and tells whether it is closed, and its size.
///
/// The user closes it with its button or the Escape key.
#[operator(Dense)]
pub fn poll(window: &Window) -> Result<WindowState> {
    window.with(|shown| shown.update(None))
}

/// Changes the window's title, position, size or visibility. What is not given stays.
#[operator(Dense)]
pub fn configure(
    window: &Window,
    title: Option<&str>,
    left: impl Into<Option<i64>>,
    top: impl Into<Option<i64>>,
    width: impl Into<Option<usize>>,
    height: impl Into<Option<usize>>,
    visible: impl Into<Option<bool>>,
) -> Result<()> {
    Scene::new(width.unwrap_or(16), height.unwrap_or(16), 1.0)?;
    if let Some(far) = [left, top].into_iter().flatten().find(|&at| i16::try_from(at).is_err()) {
        bail!(Value, "got the position {far}; it must be from -32768 to 32767");
    }
    let position = [left, top].map(|at| at.map(|at| at as i32));
    let size = [width, height].map(|side| side.map(|side| side as u32));
    window.with(|shown| {
        shown.update(None)?;
        shown
            .surface
            .take_if(|own| own.change(&Changes { title, position, size, visible }).is_err());
        shown.update(None).map(drop)
    })
}

/// Closes the window, if it is open.
#[operator(Dense)]
pub fn close_window(window: &Window) -> Result<()> {
    window.with(|shown| {
        shown.content = None;
        shown.surface.take().into_iter().for_each(Surface::close);
        Ok(())
    })
}

/// Shows the figure in a new window, and waits until the user closes it or `timeout` seconds pass.
#[operator(Dense)]
pub fn show(
    figure: &Figure,
    #[default(800)] width: usize,
    #[default(600)] height: usize,
    timeout: impl Into<Option<f64>>,
    display: Option<&str>,
) -> Result<()> {
    let (start, timeout) = (Instant::now(), timeout.unwrap_or(f64::INFINITY));
    if timeout.is_nan() || timeout < 0.0 {
        bail!(Value, "got timeout {timeout}; it must be 0 or more");
    }
    let title = Some(&*figure.title).filter(|title| !title.is_empty());
    let window = window(width, height, title, true, display)?;
    let mut state = draw(&window, figure)?;
    while !state.closed && start.elapsed().as_secs_f64() < timeout {
        blocking(|| {
            std::thread::sleep(Duration::from_millis(15));
            Ok(())
        })?;
        state = poll(&window)?;
    }
    close_window(&window)
}
