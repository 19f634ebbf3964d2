// Compiles only while the helpers' types fit the official SDKs'. It is never run.
import type Anthropic from '@anthropic-ai/sdk';
import type OpenAI from 'openai';
import * as helpers from '../../src/server/thinking/index.js';
import { todoTool } from '../../src/server/todos/index.js';

/** `Ours` has no field that `Theirs` lacks, and none of another type. */
type Fitting<Ours, Theirs> = { [Key in keyof Ours]: Key extends keyof Theirs ? Theirs[Key] : never };

declare const listed: Anthropic.ModelInfo;
const model = helpers.fromAnthropicModel(listed);
const { params } = helpers.anthropicThinking(model);
const reasoning = helpers.openaiThinking(model);

export const messages: Fitting<typeof params, Anthropic.MessageCreateParams> = params;
export const responses: Fitting<typeof reasoning, OpenAI.Responses.ResponseCreateParams> = reasoning;
export const effort: OpenAI.ChatCompletionCreateParams['reasoning_effort'] =
  helpers.deepseekThinking(model).reasoning_effort;
export const anthropicTool: Anthropic.Tool = { name: todoTool.name, input_schema: todoTool.parameters };
export const openaiTool: OpenAI.Responses.FunctionTool = { type: 'function', strict: false, ...todoTool };
