// Runs inside the sandbox. Plays the model for one conversation, and prints the last request.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const { args, reads } = JSON.parse(process.argv[2]);
let last;

/** One streamed turn: a read of `file`, or else the end of the conversation. */
function* turn(model, number, file) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [content_block, delta] = file
    ? [
        { type: "tool_use", id: `toolu_${number}`, name: "Read", input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify({ file_path: file }) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: "Done." },
      ];
  const message = {
    id: `msg_${number}`,
    type: "message",
    role: "assistant",
    content: [],
    model,
    usage,
  };
  yield { type: "message_start", message };
  yield { type: "content_block_start", index: 0, content_block };
  yield { type: "content_block_delta", index: 0, delta };
  yield { type: "content_block_stop", index: 0 };
  yield { type: "message_delta", delta: { stop_reason: file ? "tool_use" : "end_turn" }, usage };
  yield { type: "message_stop" };
}

const server = createServer(async (request, response) => {
  const [path, body] = [request.url.split("?")[0], await text(request)];
  const isMessages = path === "/v1/messages";
  const asked = isMessages || path.endsWith("/invoke-with-response-stream") ? JSON.parse(body) : {};
  // Side requests, such as for a title, carry no tools.
  if (asked.tools?.length) last = asked;
  // Bedrock streams in a format of its own, and its first request already holds the launch set.
  if (!isMessages) return response.writeHead(400).end();
  const number = asked.messages.filter(({ role }) => role === "assistant").length;
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of turn(asked.model, number, asked === last && reads[number])) {
    response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  }
  response.end();
});
await once(server.listen(0, "127.0.0.1"), "listening");

const address = `http://127.0.0.1:${server.address().port}`;
const claude = spawn(
  "/opt/claude",
  ["-p", "Go.", "--tools", "Read", "--allowedTools", "Read", ...args],
  {
    stdio: "ignore",
    timeout: 120_000,
    env: {
      ...process.env,
      ANTHROPIC_API_KEY: "none",
      ANTHROPIC_BASE_URL: address,
      ANTHROPIC_BEDROCK_BASE_URL: address,
      HTTP_PROXY: address,
      HTTPS_PROXY: address,
      NO_PROXY: "127.0.0.1",
      AWS_REGION: "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
      CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
      DISABLE_AUTOUPDATER: "1",
    },
  },
);
await once(claude, "exit");
server.close().closeAllConnections();
if (!last) throw new Error("Claude Code sent no request");
process.stdout.write(JSON.stringify(last));
