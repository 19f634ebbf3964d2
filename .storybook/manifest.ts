import manifest from '../custom-elements.json';

export interface Entry {
  readonly name: string;
  readonly description?: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
}

export interface Member extends Entry {
  readonly kind: string;
  readonly attribute?: string;
  readonly parameters?: readonly (Entry & { readonly optional?: boolean })[];
}

export interface ElementApi extends Entry {
  readonly tagName: string;
  readonly members?: readonly Member[];
  readonly events?: readonly Entry[];
  readonly slots?: readonly Entry[];
  readonly cssParts?: readonly Entry[];
  readonly cssStates?: readonly Entry[];
  readonly cssProperties?: readonly Entry[];
}

export const elements = manifest.modules.flatMap(({ declarations }): ElementApi[] => declarations);

export function apiOf(tag: string): ElementApi {
  const api = elements.find(({ tagName }) => tagName === tag);
  if (!api) throw new Error(`<${tag}> is not in custom-elements.json. Run "npm run manifest".`);
  return api;
}

export const membersOf = (tag: string, kind: 'field' | 'method'): Member[] =>
  (apiOf(tag).members ?? []).filter((member) => member.kind === kind);

export const typeOf = ({ type }: Entry): string => type?.text.replace(/ \| undefined$/, '') ?? '';
