//! A booklet as a PDF file. It holds no date and no random number, so the same booklet gives the same bytes.

mod content;
mod font;

use pdf_writer::writers::Resources;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Settings, TextStr};

use crate::Booklet;
use crate::font::{Subset, Weight};
use crate::page::rounded;

const COMPACT: Settings = Settings { pretty: false };

pub(crate) fn write(booklet: &Booklet) -> Vec<u8> {
    let mut file = File { pdf: Pdf::with_settings(COMPACT), next_id: Ref::new(1) };
    // Nothing newer is used, and presses take this version.
    file.pdf.set_version(1, 4);
    let [catalog, tree, resources, info] = file.reserve();
    let [width, height] = booklet.layout.paper.size().map(rounded);
    let paper = Rect::new(0.0, 0.0, width, height);
    let mut subsets = Weight::ALL.map(Subset::new);

    let mut pages = Vec::with_capacity(booklet.page_count());
    for page in booklet.pages() {
        let [id, contents] = file.reserve();
        file.pdf
            .page(id)
            .parent(tree)
            .media_box(paper)
            .trim_box(paper)
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        file.write_stream(contents, &content::draw(&page, height, &mut subsets), None);
        pages.push(id);
    }

    let fonts =
        subsets.each_ref().map(|subset| (font::resource_name(subset.weight), font::embed(&mut file, subset)));
    file.pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
    file.pdf.indirect(resources).start::<Resources<'_>>().fonts().pairs(fonts);
    let outline = write_outline(&mut file, booklet, &pages);
    file.pdf.catalog(catalog).pages(tree).outlines(outline);
    file.pdf.document_info(info).title(TextStr(booklet.layout.chosen_title())).producer(TextStr("Nonet"));
    file.pdf.finish()
}

/// A bookmark for each section.
fn write_outline(file: &mut File, booklet: &Booklet, pages: &[Ref]) -> Ref {
    let [root, puzzles, solutions] = file.reserve();
    let first_solutions = pages.get(booklet.solution_pages().start);

    let mut item = file.pdf.outline_item(puzzles);
    item.title(TextStr("Puzzles")).parent(root).dest().page(pages[booklet.puzzle_pages().start]).fit();
    if first_solutions.is_some() {
        item.next(solutions);
    }
    drop(item);
    if let Some(&page) = first_solutions {
        file.pdf
            .outline_item(solutions)
            .title(TextStr("Solutions"))
            .parent(root)
            .prev(puzzles)
            .dest()
            .page(page)
            .fit();
    }
    let (last, count) = if first_solutions.is_some() { (solutions, 2) } else { (puzzles, 1) };
    file.pdf.outline(root).first(puzzles).last(last).count(count);
    root
}

struct File {
    pdf: Pdf,
    next_id: Ref,
}

impl File {
    fn reserve<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next_id.bump())
    }

    /// `length_key` names an entry that must give the length before compression.
    fn write_stream(&mut self, id: Ref, data: &[u8], length_key: Option<Name<'_>>) {
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(data, 4);
        let mut stream = self.pdf.stream(id, &compressed);
        stream.filter(Filter::FlateDecode);
        if let Some(key) = length_key {
            stream.pair(key, data.len() as i32);
        }
    }
}
