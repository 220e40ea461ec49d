//! Pictures on their way to a paint program and back.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use png::{BitDepth, ColorType};
use quadrille_assets::art::{
    self,
    png::{export, import},
};

type Rgba = [u8; 4];

const WIDTH: usize = 16;
const RED: Rgba = [0xf8, 0, 0, 0xff];
const WHITE: Rgba = [0xf8, 0xf8, 0xf8, 0xff];

/// `w` and `é` differ only in the dark. The second band is a frame short.
fn source() -> String {
    let palette = "palette P\n r red #f80000\n w white #f8f8f8\n \
                   é lamp #f8f8f8 #f8f800 #f8f8f8 #f8f8f8\n";
    let (top, bottom) = ("  rwé.....\t.....éwr \n", "  wwww....\n");
    let (top, bottom) = (top.repeat(8), bottom.repeat(8));
    format!("{palette}picture X 8x8 P\n{top}\n; More.\n{bottom}")
}

fn files(text: &str) -> Vec<(String, Vec<u8>)> {
    vec![("x.art".to_owned(), text.into())]
}

fn imported(text: &str, png: &[u8]) -> Result<String, String> {
    let (_, text) = import(&files(text), "X", png).map_err(|error| format!("{error:#}"))?;
    Ok(String::from_utf8(text).unwrap())
}

/// The exported picture, as an editor shows it.
fn opened(text: &str) -> Vec<Rgba> {
    let mut decoder = png::Decoder::new(Cursor::new(export(&files(text), "X").unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().color_type, ColorType::Indexed);
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

/// Saves as an editor might. An indexed image gets a palette in an order of its own.
fn saved_as(pixels: &[Rgba], width: usize, kind: ColorType, depth: BitDepth) -> Vec<u8> {
    let mut palette = pixels.to_vec();
    palette.sort_by(|a, b| b.cmp(a));
    palette.dedup();
    let parts = |pixel: &Rgba| match kind {
        ColorType::Indexed => vec![palette.iter().position(|p| p == pixel).unwrap() as u8],
        ColorType::GrayscaleAlpha => vec![pixel[0], pixel[3]],
        _ => pixel[..kind.samples()].to_vec(),
    };
    let parts = Vec::from_iter(pixels.iter().flat_map(parts));
    let data: Vec<u8> = match depth as usize {
        8 => parts,
        16 => parts.iter().flat_map(|&part| [part, part]).collect(),
        bits => (parts.chunks(8 / bits))
            .map(|parts| parts.iter().fold(0, |byte, part| byte << bits | part))
            .collect(),
    };
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(Vec::from_iter(
            palette.iter().flat_map(|p| [p[0], p[1], p[2]]),
        ));
        encoder.set_trns(Vec::from_iter(palette.iter().map(|p| p[3])));
    }
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&data).unwrap();
    writer.finish().unwrap();
    png
}

fn saved(pixels: &[Rgba]) -> Vec<u8> {
    saved_as(pixels, WIDTH, ColorType::Rgba, BitDepth::Eight)
}

/// The exported picture with one pixel painted.
fn painted(x: usize, y: usize, colour: Rgba) -> Vec<u8> {
    let mut pixels = opened(&source());
    pixels[y * WIDTH + x] = colour;
    saved(&pixels)
}

#[test]
fn a_round_trip_changes_no_byte_of_any_picture() {
    let files = art::read_folder("../../gfx".as_ref()).unwrap();
    let mut pictures = 0;
    for file in &files {
        let lines = str::from_utf8(&file.1).unwrap().lines();
        for heading in lines.filter_map(|line| line.strip_prefix("picture ")) {
            let name = heading.split(' ').next().unwrap();
            let png = export(&files, name).unwrap();
            assert!(import(&files, name, &png).unwrap() == *file, "{name}");
            pictures += 1;
        }
    }
    assert!(pictures > 100);
}

#[test]
fn an_edit_changes_only_its_own_character_whatever_the_line_ends() {
    let png = painted(13, 0, RED);
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}{}", source().trim_end().replace('\n', end));
        assert_eq!(imported(&text, &png), Ok(text.replacen(".éw", ".rw", 1)));
    }
}

#[test]
fn every_kind_of_png_draws_the_same_picture() {
    use {BitDepth::*, ColorType::*};
    let text = source();
    let blank = text.replace("rwé.", "....").replace(".éwr", "....");
    for (kind, depths) in [
        (Indexed, &[Two, Four, Eight][..]),
        (Rgb, &[Eight, Sixteen]),
        (Rgba, &[Eight, Sixteen]),
    ] {
        for &depth in depths {
            let png = saved_as(&opened(&text), WIDTH, kind, depth);
            assert_eq!(imported(&blank, &png).as_ref(), Ok(&text), "{kind:?}");
        }
    }
}

#[test]
fn an_optimiser_may_save_greys_or_one_bit() {
    use {BitDepth::*, ColorType::*};
    let text = |row: &str| {
        format!(
            "palette P\nw white #f8f8f8\npicture X 8x8 P\n{}",
            row.repeat(8)
        )
    };
    let (blank, drawn, full) = (text("........\n"), text("w..ww...\n"), text("wwwwwwww\n"));
    for (kind, depth) in [(Indexed, One), (GrayscaleAlpha, Eight)] {
        let png = saved_as(&opened(&drawn), 8, kind, depth);
        assert_eq!(imported(&blank, &png).as_ref(), Ok(&drawn), "{kind:?}");
    }
    let png = saved_as(&[[1; 4]; 64], 8, Grayscale, One);
    assert_eq!(imported(&blank, &png), Ok(full));
}

#[test]
fn an_erased_pixel_is_clear_whatever_colour_it_hides() {
    let text = imported(&source(), &painted(0, 0, [1, 2, 3, 0]));
    assert_eq!(text, Ok(source().replacen("rwé", ".wé", 1)));
}

#[test]
fn keys_that_share_a_colour_survive_an_editor_with_the_consoles_colours() {
    let round = |pixel: Rgba| match pixel {
        [.., 0] => pixel,
        _ => pixel.map(|part| part & 0xf8 | part >> 5),
    };
    let pixels = Vec::from_iter(opened(&source()).into_iter().map(round));
    assert_eq!(imported(&source(), &saved(&pixels)), Ok(source()));
}

#[test]
fn a_stray_pixel_is_refused_with_its_place() {
    for (x, y, colour, cause) in [
        (9, 3, [0, 0x80, 0, 0xff], "#008000 is not in the palette"),
        (0, 15, [0xf8, 0, 0, 0x80], "#f80000 is partly transparent"),
        (4, 0, WHITE, "#f8f8f8 could be `w` or `é`"),
        (8, 8, RED, "there is no frame here"),
    ] {
        let error = imported(&source(), &painted(x, y, colour)).unwrap_err();
        assert!(
            error.starts_with(&format!("x {x}, y {y}: {cause}")),
            "{error}"
        );
        assert!(
            error.contains("\nP has `r` #f80000, `w` #f8f8fa"),
            "{error}"
        );
    }
    let error = imported(&source(), &saved(&[[9, 9, 9, 0xff]; 256])).unwrap_err();
    assert!(error.contains("\nand 248 more pixels\n"), "{error}");
}

#[test]
fn a_wrong_size_or_a_wrong_file_is_refused() {
    let sized = |width, height| {
        let pixels = vec![RED; width * height];
        saved_as(&pixels, width, ColorType::Rgb, BitDepth::Eight)
    };
    for (png, message) in [
        (sized(16, 17), "the image is 16x17, not 16x16: to resize"),
        (sized(64, 64), "the image is 64x64, not 16x16: save it at"),
        (b"GIF89a".to_vec(), "this is not a PNG file"),
        (sized(16, 16)[..60].to_vec(), "this PNG is damaged"),
    ] {
        let error = imported(&source(), &png).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
    let error = export(&files(&source()), "x").unwrap_err();
    assert_eq!(error.to_string(), "no picture is named x: try X");
}

#[test]
fn the_tool_redraws_the_file_and_loses_no_work() {
    let folder = tempfile::tempdir().unwrap();
    let (art, image) = (
        folder.path().join("gfx/x.art"),
        folder.path().join("a b.png"),
    );
    fs::create_dir(art.parent().unwrap()).unwrap();
    fs::write(&art, source()).unwrap();
    let succeeds = |verb| {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_picture"));
        let tool = tool.current_dir(&folder).args([verb, "X", "a b.png"]);
        tool.output().unwrap().status.success()
    };
    assert!(succeeds("export") && succeeds("import") && succeeds("export"));

    fs::write(&image, painted(3, 0, [1, 2, 3, 0xff])).unwrap();
    assert!(!succeeds("import"));
    assert_eq!(fs::read_to_string(&art).unwrap(), source());

    fs::write(&image, painted(3, 0, RED)).unwrap();
    assert!(!succeeds("export") && succeeds("import"));
    let redrawn = source().replacen("rwé.", "rwér", 1);
    assert_eq!(fs::read_to_string(&art).unwrap(), redrawn);
}
