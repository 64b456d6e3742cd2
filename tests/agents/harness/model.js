import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { PROTOCOLS, texts } from "./protocols.js";
import { say } from "./replies.js";

/** A model on loopback. `script` decides each reply from the request. */
export class Model {
  script = () => say("Done.");
  requests = [];
  /** What the script threw. */
  errors = [];
  #arrivals = new EventEmitter();
  #server = createServer((request, response) =>
    this.#serve(request, response).catch((error) => {
      if (!request.readableAborted) this.errors.push(error);
      response.destroy();
    }),
  );

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** The first request that `isWanted` accepts, once there is one. */
  async requested(isWanted = () => true) {
    const signal = AbortSignal.timeout(120_000);
    while (!this.requests.some(isWanted)) await once(this.#arrivals, "request", { signal });
    return this.requests.find(isWanted);
  }

  async #serve(incoming, response) {
    const path = incoming.url.split("?")[0];
    const protocol = PROTOCOLS.find((it) => it.path.test(path));
    if (incoming.method !== "POST" || !protocol) return response.writeHead(404).end();
    const body = await json(incoming);
    const text = texts(body).join("\n\n");
    const model = body.model ?? path.match(protocol.path)[1];
    const { api } = protocol;
    const request = {
      api,
      model,
      text,
      body,
      headers: incoming.headers,
      ...protocol.read(body, text),
    };
    const id = `scripted_${this.requests.push(request)}`;
    this.#arrivals.emit("request");

    const replies = [await this.script(request)].flat();
    const [{ kind, status, message }] = replies;
    if (kind === "hang") return;
    if (kind === "fail") {
      return send(response, status, { type: "error", error: { type: "error", message } });
    }
    const steps = replies.map((reply, at) => {
      if (reply.kind === "say") return reply;
      const [tool, input] = protocol.tools[reply.kind]?.(reply) ?? [reply.tool, reply.input];
      return { id: `call_${id}_${at}`, tool, input };
    });
    if (protocol.whole && !body.stream) return send(response, 200, protocol.whole(steps, body, id));
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of protocol.events(steps, body, id)) {
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  }
}

function send(response, status, body) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Serves a model while `use(url)` runs, and returns the bodies of the requests that it was sent. */
export async function requestsDuring(use) {
  const model = await new Model().listen();
  await use(model.url).finally(() => model.close());
  return model.requests.map((request) => request.body);
}
