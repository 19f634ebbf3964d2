import { expect } from '@open-wc/testing';
import {
  anthropicThinking,
  deepseekThinking,
  describeModel,
  fromAnthropicModel,
  openaiThinking,
  resolveThinkingLevel,
} from '../../src/server/thinking/index.js';

const at = (build) => (id, session?) => build(describeModel(id), { session });
const [level, anthropic, openai, deepseek] = [
  resolveThinkingLevel,
  anthropicThinking,
  openaiThinking,
  deepseekThinking,
].map(at);
const adaptive = { type: 'adaptive', display: 'summarized' };

describe('thinking levels', () => {
  it('come from the session, then the agent, then the model', () => {
    const choices = [{ session: 'off', agent: 'high' }, { session: null, agent: 'high' }, {}];
    expect(choices.map((each) => resolveThinkingLevel(describeModel('gpt-5.5'), each))).to.eql([
      'off',
      'high',
      'medium',
    ]);
  });

  it('are fitted to the model', () => {
    expect(level('claude-opus-4-6', 'minimal')).to.equal('low');
    expect(level('claude-opus-4-6', 'xhigh')).to.equal('high');
    expect(level('deepseek-flash', 'medium')).to.equal('high');
    expect(level('gpt-5.5', 'adaptive')).to.equal('medium');
    expect(level('gpt-4o', 'high')).to.equal(undefined);
  });

  it("are refused unless they are common or the model's own", () => {
    expect(() => level('gpt-5.5', 'ultra')).to.throw(RangeError, 'off, low, medium');
    const own = describeModel('local', { thinkingLevels: ['off', 'ultra'] });
    expect(openaiThinking(own, { session: 'ultra' }).reasoning.effort).to.equal('ultra');
    expect(own.defaultThinkingLevel).to.equal('ultra');
  });
});

describe('model profiles', () => {
  it('match whole names and dated snapshots, and guess nothing', () => {
    const ids = ['claude-sonnet-4-6', 'claude-haiku-4-5-20251001', 'gpt-4o-2024-08-06', 'not-gpt-4o', '__proto__'];
    expect(ids.map((id) => describeModel(id).contextWindow)).to.eql([1e6, 2e5, 128_000, undefined, undefined]);
    expect(anthropic('claude-3-haiku', 'high').params).to.eql({ max_tokens: 21_000 });
  });

  it('take overrides, and refuse senseless ones', () => {
    const model = describeModel('deepseek-flash', { contextWindow: 64_000, thinkingLevels: ['low'] });
    expect(model).to.include({ provider: 'deepseek', contextWindow: 64_000, defaultThinkingLevel: 'low' });
    expect(() => describeModel('x', { contextWindow: NaN })).to.throw('context window');
    expect(() => describeModel('gpt-6-astra', { defaultThinkingLevel: 'off' })).to.throw('"off"');
  });

  it("can come from Anthropic's Models API", () => {
    const support = (names) => Object.fromEntries(names.map((name) => [name, { supported: true }]));
    const listed = (id, types, efforts = []) =>
      fromAnthropicModel({
        id,
        max_input_tokens: 2e6,
        capabilities: { thinking: { types: support(types) }, effort: { ...support(efforts), xhigh: null } },
      });
    const next = listed('claude-next', ['adaptive', 'between_tools'], ['high', 'low']);
    expect([next.thinkingLevels, next.contextWindow]).to.eql([['off', 'low', 'high', 'adaptive'], 2e6]);
    expect(anthropicThinking(next, { session: 'off' }).params.thinking).to.eql({ type: 'between_tools' });
    expect(anthropicThinking(listed('old', ['enabled', 'disabled'])).params.thinking.budget_tokens).to.equal(8000);
    expect(anthropicThinking(listed('claude-opus-4-5', ['adaptive'])).params.thinking).to.eql(adaptive);
    expect(listed('claude-opus-5', ['disabled']).thinkingLevels).to.eql([]);
  });
});

describe('request parameters', () => {
  it('give newer Claude models an effort, visible thinking, and no budget, header or temperature', () => {
    for (const id of ['claude-opus-4-6', 'claude-opus-4-7', 'claude-opus-5', 'claude-sonnet-5-6']) {
      const params = { max_tokens: 21_000, thinking: adaptive };
      expect(anthropic(id, 'high')).to.eql({ params: { ...params, output_config: { effort: 'high' } }, headers: {} });
      expect(anthropic(id, 'adaptive').params).to.eql(params);
    }
  });

  it('never give Claude the effort "minimal", which it lacks, even if the host offers that level', () => {
    const model = describeModel('claude-opus-5', { thinkingLevels: ['off', 'minimal', 'low'] });
    expect(anthropicThinking(model, { session: 'minimal' }).params.output_config).to.eql({ effort: 'low' });
  });

  it('turn Claude off in the way that each model takes', () => {
    expect(anthropic('claude-opus-5', 'off').params.thinking).to.eql({ type: 'disabled' });
    expect(anthropic('claude-sonnet-5-5', 'off').params.thinking).to.eql({ type: 'between_tools' });
    expect(anthropic('claude-opus-5-5', 'off').params).to.deep.include({
      thinking: adaptive,
      output_config: { effort: 'low' },
    });
  });

  it('give older Claude models a budget below max_tokens', () => {
    expect(anthropicThinking(describeModel('claude-haiku-4-5'), { session: 'high' }, 1000)).to.eql({
      params: { max_tokens: 20_096, thinking: { type: 'enabled', budget_tokens: 16_000, display: 'summarized' } },
      headers: { 'anthropic-beta': 'interleaved-thinking-2025-05-14' },
    });
    expect(() => anthropicThinking(describeModel('claude-haiku-4-5', { budgets: { medium: 500 } }))).to.throw('1024');
  });

  it('ask OpenAI for a summary, say "none" for off, and leave other models alone', () => {
    expect(openai('o4-mini', 'high')).to.eql({ reasoning: { effort: 'high', summary: 'auto' } });
    expect(openai('gpt-5.5', 'off')).to.eql({ reasoning: { effort: 'none' } });
    expect(openai('gpt-6-astra', 'off').reasoning.effort).to.equal('low');
    expect(openai('gpt-4o', 'high')).to.eql({});
  });

  it('switch DeepSeek on and off', () => {
    expect(deepseek('deepseek-flash')).to.eql({ thinking: { type: 'enabled' }, reasoning_effort: 'high' });
    expect(deepseek('deepseek-v4-pro', 'off')).to.eql({ thinking: { type: 'disabled' } });
  });
});
