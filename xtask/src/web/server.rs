//! A small server for trying the site. It answers from memory, so no request can name another file.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::site::Site;

const LONGEST_REQUEST: u64 = 16 * 1024;
const PATIENCE: Duration = Duration::from_secs(10);

/// Serves `site` on loopback until the process is stopped.
pub fn serve(site: &Site, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    println!("Serving http://{}/ until Ctrl+C", listener.local_addr()?);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // Browsers open connections that they never use, and drop others halfway.
            scope.spawn(move || answer(site, &stream).ok());
        }
    });
    Ok(())
}

fn answer(site: &Site, mut stream: &TcpStream) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let head: Vec<String> = BufReader::new(stream.take(LONGEST_REQUEST))
        .lines()
        .take_while(|line| !line.as_ref().is_ok_and(String::is_empty))
        .collect::<Result<_, _>>()?;
    stream.write_all(&response(site, head.first().map_or("", String::as_str)))
}

fn response(site: &Site, request_line: &str) -> Vec<u8> {
    let mut words = request_line.split(' ');
    let (method, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let path = match target.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let (status, media_type, body): (_, _, &[u8]) = match (method, site.get(path)) {
        ("GET" | "HEAD", Some(body)) => ("200 OK", media_type(path), body),
        ("GET" | "HEAD", None) => ("404 Not Found", "text/plain", b"Not found\n"),
        _ => ("405 Method Not Allowed", "text/plain", b"Only GET and HEAD\n"),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\nAllow: GET, HEAD\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), if method == "HEAD" { &[] } else { body }].concat()
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(request: &str) -> String {
        let site = Site::from([("index.html".into(), b"page".into()), ("a/b.wasm".into(), b"code".into())]);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        write!(client, "{request} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        answer(&site, &listener.accept().unwrap().0).unwrap();
        io::read_to_string(client).unwrap()
    }

    #[test]
    fn files_come_with_their_media_type() {
        let (page, module) = (ask("GET /?from=home"), ask("GET /a/b.wasm"));
        assert!(page.contains("text/html") && page.ends_with("\r\n\r\npage"), "{page}");
        assert!(module.contains("application/wasm") && module.ends_with("code"), "{module}");
        assert!(ask("HEAD /").ends_with("\r\n\r\n"));
    }

    #[test]
    fn nothing_but_the_site_is_served() {
        assert!(ask("GET /../Cargo.toml").starts_with("HTTP/1.1 404"));
        assert!(ask("POST /").starts_with("HTTP/1.1 405"));
    }
}
