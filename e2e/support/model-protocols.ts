/** The events of OpenAI's two streaming protocols. `index` counts a reply's items. */
const usage = { input: 120, output: 30 };

const chunk = (delta, finish_reason = null) => ({
  id: "chatcmpl-1",
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason }],
});

export const chatProtocol = {
  start: () => [chunk({ role: "assistant" })],
  open: ({ type, name }, index) =>
    type === "call"
      ? [
          chunk({
            tool_calls: [
              { index, id: `call_${index}`, type: "function", function: { name, arguments: "" } },
            ],
          }),
        ]
      : [],
  delta: ({ type }, index, text) => [
    chunk(
      {
        text: { content: text },
        reasoning: { reasoning_content: text },
        call: { tool_calls: [{ index, function: { arguments: text } }] },
      }[type],
    ),
  ],
  close: () => [],
  finish: (calledTools) => [
    chunk({}, calledTools ? "tool_calls" : "stop"),
    { choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } },
    "[DONE]",
  ],
  whole: (text) => ({
    id: "chatcmpl-1",
    choices: [{ index: 0, message: { role: "assistant", content: text }, finish_reason: "stop" }],
    usage: { prompt_tokens: usage.input, completion_tokens: usage.output },
  }),
  messages: (body) =>
    body.messages.map(({ role, content, tool_calls }) => ({
      role: role === "developer" ? "system" : role,
      text: textIn(content),
      calls: tool_calls?.map((call) => call.function.name),
    })),
  tools: (body) => (body.tools ?? []).map((tool) => tool.function),
};

function item({ type, name }, index, text, status) {
  const id = `item_${index}`;
  return {
    text: {
      type: "message",
      id,
      status,
      role: "assistant",
      content: [{ type: "output_text", text, annotations: [] }],
    },
    reasoning: { type: "reasoning", id, summary: [], encrypted_content: "sealed-reasoning" },
    call: { type: "function_call", id, status, call_id: `call_${index}`, name, arguments: text },
  }[type];
}

const response = { id: "resp_1", created_at: 1, model: "scripted" };
const responseUsage = { input_tokens: usage.input, output_tokens: usage.output };
const DELTAS = {
  text: "response.output_text.delta",
  reasoning: "response.reasoning_summary_text.delta",
  call: "response.function_call_arguments.delta",
};

export const responsesProtocol = {
  start: () => [{ type: "response.created", response }],
  open: (action, output_index) => [
    {
      type: "response.output_item.added",
      output_index,
      item: item(action, output_index, "", "in_progress"),
    },
  ],
  delta: ({ type }, output_index, delta) => [
    { type: DELTAS[type], item_id: `item_${output_index}`, output_index, summary_index: 0, delta },
  ],
  close: (action, output_index) => [
    {
      type: "response.output_item.done",
      output_index,
      item: item(action, output_index, action.chunks.join(""), "completed"),
    },
  ],
  finish: () => [{ type: "response.completed", response: { ...response, usage: responseUsage } }],
  whole: (text) => ({
    ...response,
    output: [item({ type: "text" }, 0, text, "completed")],
    usage: responseUsage,
  }),
  messages: (body) =>
    body.input.flatMap(({ type, role, content, output, name }) => {
      if (type === "function_call") return { role: "assistant", text: "", calls: [name] };
      if (type === "function_call_output") return { role: "tool", text: textIn(output) };
      return role ? { role: role === "developer" ? "system" : role, text: textIn(content) } : [];
    }),
  tools: (body) => body.tools ?? [],
};

function textIn(content) {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => part.text ?? `[${part.type}]`).join("\n");
}
