//! One window of an X server. The protocol is spoken in Rust, since Xlib ends the process when the
//! server goes away.

use std::error::Error as AnyError;
use std::io::ErrorKind::NotConnected;

use ndweave_core::{Error, ErrorKind, Result};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConfigureWindowAux, ConnectionExt, CreateWindowAux};
use x11rb::protocol::xproto::{
    CreateGCAux, EventMask, ImageFormat, ImageOrder, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::font;
use crate::raster::Pixels;

type Outcome<T> = Result<T, Box<dyn AnyError>>;

const ESCAPE: u32 = 0xff1b;

pub struct Surface {
    server: RustConnection,
    window: u32,
    context: u32,
    depth: u8,
    /// Where red, green and blue lie in a pixel.
    shifts: [u32; 3],
    /// The message by which a window manager asks to close.
    delete: u32,
}

/// What has happened to a window that is still open.
#[derive(Default)]
pub struct News {
    pub size: Option<[usize; 2]>,
    pub is_exposed: bool,
}

pub struct Changes<'a> {
    pub title: Option<&'a str>,
    pub position: [Option<i32>; 2],
    pub size: [Option<u32>; 2],
    pub visible: Option<bool>,
}

fn atom(server: &RustConnection, name: &str) -> Outcome<u32> {
    Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom)
}

impl Surface {
    /// Makes a hidden window.
    pub fn open(display: Option<&str>, size: [u16; 2]) -> Result<Surface> {
        let name = display.map(str::to_owned).or_else(|| std::env::var("DISPLAY").ok());
        let opened = match name.filter(|name| !name.is_empty()) {
            None => Err("there is no display, as DISPLAY is not set".to_owned()),
            Some(name) => Self::connect(&name, size)
                .map_err(|cause| format!("cannot open a window on the display {name:?}: {cause}")),
        };
        let advice = "a figure can be saved as PNG or SVG without one";
        opened
            .map_err(|cause| Error::new(ErrorKind::Io(NotConnected), format!("{cause}; {advice}")))
    }

    fn connect(display: &str, [width, height]: [u16; 2]) -> Outcome<Surface> {
        let (server, screen) = RustConnection::connect(Some(display))?;
        let screen = &server.setup().roots[screen];
        let (root, depth) = (screen.root, screen.root_depth);
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == screen.root_visual);
        let masks = visual.map_or([0; 3], |own| [own.red_mask, own.green_mask, own.blue_mask]);
        let formats = &server.setup().pixmap_formats;
        if masks.iter().any(|mask| mask.count_ones() < 8)
            || !formats.iter().any(|own| own.depth == depth && own.bits_per_pixel == 32)
        {
            return Err(format!("it has {depth} bits of colour, and a window needs 24").into());
        }
        let shifts = masks.map(|mask| 24 - mask.leading_zeros());
        let (window, context) = (server.generate_id()?, server.generate_id()?);
        let events = EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY | EventMask::KEY_PRESS;
        let settings =
            CreateWindowAux::new().background_pixel(screen.white_pixel).event_mask(events);
        let class = WindowClass::INPUT_OUTPUT;
        server
            .create_window(depth, window, root, 0, 0, width, height, 0, class, 0, &settings)?
            .check()?;
        server.create_gc(context, window, &CreateGCAux::new())?;
        let (protocols, delete) =
            (atom(&server, "WM_PROTOCOLS")?, atom(&server, "WM_DELETE_WINDOW")?);
        server.change_property32(
            PropMode::REPLACE,
            window,
            protocols,
            AtomEnum::ATOM,
            &[delete],
        )?;
        Ok(Surface { server, window, context, depth, shifts, delete })
    }

    pub fn change(&self, changes: &Changes<'_>) -> Outcome<()> {
        let Surface { server, window, .. } = self;
        if let Some(title) = changes.title {
            let (title, utf8) = (font::fitted(title, 1.0, f32::MAX), atom(server, "UTF8_STRING")?);
            for name in [AtomEnum::WM_NAME.into(), atom(server, "_NET_WM_NAME")?] {
                server.change_property8(
                    PropMode::REPLACE,
                    *window,
                    name,
                    utf8,
                    title.as_bytes(),
                )?;
            }
        }
        let ([x, y], [width, height]) = (changes.position, changes.size);
        let place = ConfigureWindowAux::new().x(x).y(y).width(width).height(height);
        server.configure_window(*window, &place)?;
        match changes.visible {
            Some(true) => server.map_window(*window)?.ignore_error(),
            Some(false) => server.unmap_window(*window)?.ignore_error(),
            None => {}
        }
        Ok(server.sync()?)
    }

    /// Returns once the server has the pixels.
    pub fn present(&self, pixels: &Pixels) -> Outcome<()> {
        let Surface { server, window, context, depth, shifts, .. } = self;
        let is_little = server.setup().image_byte_order == ImageOrder::LSB_FIRST;
        let pack = |rgb: &[u8]| {
            let word: u32 = (0..3).map(|at| u32::from(rgb[at]) << shifts[at]).sum();
            if is_little { word.to_le_bytes() } else { word.to_be_bytes() }
        };
        let width = pixels.width;
        let rows = ((server.maximum_request_bytes().min(1 << 20) - 64) / (4 * width)).max(1);
        for (at, strip) in pixels.rgb.chunks(3 * width * rows).enumerate() {
            let words: Vec<_> = strip.chunks(3).map(pack).collect();
            let (height, top) = ((words.len() / width) as u16, (at * rows) as i16);
            let (format, bytes) = (ImageFormat::Z_PIXMAP, words.as_flattened());
            server.put_image(
                format,
                *window,
                *context,
                width as u16,
                height,
                0,
                top,
                0,
                *depth,
                bytes,
            )?;
        }
        Ok(server.sync()?)
    }

    /// None if the window should close, or the server has gone.
    pub fn news(&self) -> Option<News> {
        let mut news = News::default();
        while let Some(event) = self.server.poll_for_event().ok()? {
            match event {
                Event::Expose(_) => news.is_exposed = true,
                Event::ConfigureNotify(to) => {
                    news.size = Some([to.width, to.height].map(usize::from))
                }
                Event::DestroyNotify(_) => return None,
                Event::ClientMessage(message) if message.data.as_data32()[0] == self.delete => {
                    return None;
                }
                Event::KeyPress(key) => {
                    let meanings =
                        self.server.get_keyboard_mapping(key.detail, 1).ok()?.reply().ok()?;
                    if meanings.keysyms.first() == Some(&ESCAPE) {
                        return None;
                    }
                }
                _ => {}
            }
        }
        Some(news)
    }

    /// Returns once the window is off the screen. A drop closes it too, without waiting.
    pub fn close(self) {
        if self.news().is_some() && self.server.destroy_window(self.window).is_ok() {
            // A server that has gone shows no window either.
            let _ = self.server.sync();
        }
    }
}
