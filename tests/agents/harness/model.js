import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const ANSWER = "Done.";

/** The events of a one-word answer, by the path that each maker's API uses. */
const STREAMS = {
  "/v1/messages": ({ model }) => [
    {
      type: "message_start",
      message: {
        id: "msg_scripted",
        type: "message",
        role: "assistant",
        model,
        content: [],
        usage: { input_tokens: 1, output_tokens: 0 },
      },
    },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: ANSWER } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 1 } },
    { type: "message_stop" },
  ],
  "/v1/responses": () => [
    { type: "response.created", response: { id: "resp_scripted" } },
    {
      type: "response.output_item.done",
      item: {
        type: "message",
        role: "assistant",
        content: [{ type: "output_text", text: ANSWER }],
      },
    },
    { type: "response.completed", response: { id: "resp_scripted" } },
  ],
};

/** Serves a model on loopback while `use(url)` runs, and returns the requests that it was sent. */
export async function requestsDuring(use) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const stream = STREAMS[request.url.split("?")[0]];
    if (request.method !== "POST" || !stream) return response.writeHead(404).end();
    const body = await json(request);
    requests.push(body);
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of stream(body)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
  return requests;
}
