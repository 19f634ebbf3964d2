const generic = /^((sub[\s_-]?)?agent|子?(代理|智能体))[\s_#-]*\d*$/i;
const id = /^([\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}|[a-z]+_(?=[a-z]*\d)[\da-z]{20,})$/i;

/** Whether a subagent's name tells it from others: it is not empty, not generic and not an id. */
export function isRealName(name: string | undefined, subagentId: string): name is string {
  const trimmed = typeof name === 'string' ? name.trim() : '';
  return !!trimmed && trimmed !== subagentId && !generic.test(trimmed) && !id.test(trimmed);
}
