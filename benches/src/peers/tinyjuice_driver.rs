//! Reads tool executions as a JSON array, and prints the seconds of each of as many passes as the argument says.

use std::{env, error::Error, hint::black_box, io, time::Instant};
use tinyjuice::{SdkCompressionRequest, ToolExecutionInput, compress_request};

fn main() -> Result<(), Box<dyn Error>> {
    let passes: usize = env::args().nth(1).ok_or("how many passes?")?.parse()?;
    let inputs: Vec<ToolExecutionInput> = serde_json::from_reader(io::stdin().lock())?;
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    for _ in 0..passes {
        let requests: Vec<_> = inputs.iter().cloned().map(SdkCompressionRequest::new).collect();
        let start = Instant::now();
        for request in requests {
            black_box(runtime.block_on(compress_request(request)));
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
