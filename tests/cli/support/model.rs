//! A scripted model on loopback, for the `api` host.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};

pub struct Model {
    /// The flags with which a run asks it.
    pub flags: String,
}

impl Model {
    /// `reply` gets each request as JSON text. The server ends with the tests.
    pub fn start(reply: impl Fn(&str) -> String + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || {
            listener.incoming().flatten().for_each(|stream| drop(answer(stream, &reply)));
        });
        Self { flags: format!("--host api --model scripted --backend http://{address} --yes") }
    }
}

fn answer(mut stream: TcpStream, reply: impl Fn(&str) -> String) -> io::Result<()> {
    let mut reader = BufReader::new(stream.try_clone()?);
    let head = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let length =
        |line: String| line.to_lowercase().strip_prefix("content-length: ")?.parse::<u64>().ok();
    let length = head.filter_map(length).sum();
    let request = io::read_to_string(reader.take(length))?;
    let body: Value = json!({"choices": [{"message": {"content": reply(&request)}}]});
    write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: application/json\r\n\r\n{body}")
}
