import type { IconNode } from 'lucide';
import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';

function svgElement(tag: string, attributes: IconNode[number][1]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Draws a Lucide icon as a decorative SVG element. */
export function createIcon(shapes: IconNode, className = ''): SVGElement {
  const svg = svgElement('svg', { class: `icon ${className}`, viewBox: '0 0 24 24', 'aria-hidden': 'true' });
  svg.append(...shapes.map(([tag, attributes]) => svgElement(tag, attributes)));
  return svg;
}

class IconDirective extends Directive {
  #shapes?: IconNode;
  #className?: string;

  render(shapes: IconNode, className?: string) {
    if (shapes === this.#shapes && className === this.#className) return noChange;
    return createIcon((this.#shapes = shapes), (this.#className = className));
  }
}

/** A Lucide icon in a template: `${icon(Check)}`. */
export const icon = directive(IconDirective);
