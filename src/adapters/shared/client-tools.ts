import type { Json, JsonObject } from '../../model/json.js';
import { toProblem } from '../../model/problem.js';
import type { QuestionSet } from '../../model/requests.js';

export interface ToolContext {
  readonly callId: string;
  readonly sessionId: string;
  /** Aborts when the user stops the run. */
  readonly signal: AbortSignal;
}

/** A tool that the page carries out. Give it `execute` or `ask`. Its input comes from the model, so check it. */
export interface ClientTool {
  /** Sent where the protocol has the client declare its tools, as is `parameters`, a JSON Schema. */
  readonly description?: string;
  readonly parameters?: JsonObject;
  /** Called once for each call. The agent gets what it returns, or the message of what it throws. */
  execute?(input: Json, context: ToolContext): unknown;
  /** Puts the call to the user as a form. The agent gets `[{ question, answers }]`. */
  ask?(input: Json): QuestionSet;
}

export type ClientTools = Readonly<Record<string, ClientTool>>;

export const findTool = (tools: ClientTools = {}, name: string): ClientTool | undefined =>
  Object.hasOwn(tools, name) ? tools[name] : undefined;

export async function executeTool(
  tool: ClientTool,
  input: Json,
  context: ToolContext,
): Promise<{ output: Json } | { error: string }> {
  try {
    // Through JSON, so that what is kept is what is sent.
    return { output: JSON.parse(JSON.stringify(await tool.execute?.(input, context)) ?? 'null') as Json };
  } catch (error) {
    return { error: toProblem(error).message };
  }
}
