use nonet_board::{Candidates, Digit, Grid};
use nonet_formats::{Encoder, Format, Record, Value, Writer};

use crate::puzzles::A;

pub fn written(records: &[Record], format: Format) -> String {
    let mut writer = Writer::new(Vec::new(), format);
    records.iter().for_each(|record| writer.write(record).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn every_format_keeps_its_shape() {
    let mut position: Grid = A.parse().unwrap();
    position.set("r1c2".parse().unwrap(), Digit::D5);
    let mut marks = Candidates::from_grid(&position);
    marks.remove("r1c5".parse().unwrap(), Digit::D8);
    let record = Record::new(A.parse().unwrap()).with_entries(&position).with_marks(&marks);
    let records = [record.with_title("=A1 <b> & \"so\",\x1b[31m red").with_rating("3.0").with_level("hard")];
    let all: String =
        Format::ALL.iter().map(|&format| format!("== {format}\n{}", written(&records, format))).collect();
    insta::assert_snapshot!(all);
}

#[test]
fn columns_stand_between_the_puzzle_and_the_title() {
    let values =
        [Value::Decimal("7.0".into()), Value::Absent, Value::List(vec![Value::Bool(true), "-x".into()])];
    let text = |format| {
        let (encoder, mut text) =
            (Encoder::new(format).columns(&["er", "level", "list", "more"]), Vec::new());
        encoder.encode_with(&Record::new(A.parse().unwrap()).with_title("@t"), &values, &mut text);
        String::from_utf8(text).unwrap().replace(A, "A")
    };
    assert_eq!(text(Format::Line), "A 7.0 true -x\n");
    assert_eq!(text(Format::Csv), "A,7.0,,true -x,,'@t\n");
    let json = "{\"puzzle\":\"A\",\"er\":7.0,\"level\":null,\"list\":[true,\"-x\"],\"more\":null,\"title\":\"@t\"}\n";
    assert_eq!(text(Format::Json), json);
}

#[test]
fn names_read_back() {
    for &format in Format::ALL {
        assert_eq!(format.name().parse(), Ok(format));
        assert_eq!(format.name().parse(), Ok(nonet_formats::Layout::from(format)));
    }
    assert!(
        "xlsx".parse::<Format>().unwrap_err().to_string().starts_with("\"xlsx\" is not one of line, grid")
    );
}
