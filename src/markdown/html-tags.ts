const words = (list: string): string[] => list.split(' ');

const voidTags = words('br hr img wbr');

/** The raw HTML that takes effect. Any other tag shows as text, and so does upper case: `List<B>` is a type. */
export const allowedTags = [
  ...voidTags,
  ...words('a b strong i em u s del ins mark small sub sup kbd code span abbr'),
  ...words('p div blockquote pre h1 h2 h3 h4 h5 h6 ul ol li dl dt dd details summary'),
  ...words('table caption thead tbody tfoot tr th td'),
];

export interface Tag {
  name: string;
  /** 1 for an opening tag, -1 for a closing one and 0 for a void one. */
  step: number;
}

/** The allowed tag that `html` starts with. */
export function leadingTag(html: string): Tag | undefined {
  const [, slash, name = ''] = /^ *<(\/?)([a-z][a-z\d]*)(?=[\s/>]|$)/.exec(html) ?? [];
  if (!allowedTags.includes(name)) return undefined;
  return { name, step: voidTags.includes(name) ? 0 : slash ? -1 : 1 };
}

/** How many more elements that can hold markdown blocks `html` opens than it closes. */
export function openContainers(html: string): number {
  let depth = 0;
  for (const [, slash] of html.matchAll(/<(\/?)(?:details|div|del|blockquote|table|[oud]l)[\s>]/g))
    depth += slash ? -1 : 1;
  return depth;
}
