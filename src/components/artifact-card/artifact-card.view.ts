import { css, html, nothing } from 'lit';
import { artifactsOf } from '../../model/selectors/artifacts.js';
import type { Artifact } from '../../model/workspace.js';
import { icon } from '../../theme/icon.js';
import { color, font, radius, space, tint, token } from '../../theme/tokens.js';
import { selectedIn, ShowEvent, showPlace } from '../base/show-place.js';
import { View } from '../base/view.js';
import { sourceOf } from '../file-preview/file-content.js';
import { labelOf } from '../file-preview/file-label.js';
import { selectedLook } from '../pane/looks.js';
import type { AgentArtifactCard } from './artifact-card.js';

const styles = css`
  [part='box'] {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: ${space(2.5)};
    inline-size: 100%;
    padding: ${space(2)} ${space(2.5)};
    border: 1px solid ${color.border};
    border-radius: ${token('artifact-card-radius', radius.medium)};
    font-size: ${font.small};
    line-height: 1.4;
    break-inside: avoid;
  }
  [part='box']:hover {
    background: ${color.hover};
  }
  [part='box'][aria-current='true'] {
    border-color: ${tint(color.accent, 55)};
    ${selectedLook}
  }
  .tile {
    display: grid;
    grid-row: span 2;
    place-items: center;
    inline-size: ${space(8)};
    block-size: ${space(8)};
    border-radius: ${radius.small};
    background: ${color.hover};
    color: ${color.muted};
    font-size: ${font.size};
  }
  .name {
    justify-self: start;
    max-inline-size: 100%;
    font-weight: 500;
  }
  .facts {
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
`;

export default class ArtifactCardView extends View<AgentArtifactCard> {
  static override styles = [styles];

  async #open(artifact: Artifact): Promise<void> {
    const { host } = this;
    const place = { kind: 'artifact', id: artifact.id } as const;
    if (artifactsOf(host.agent?.state.current.get()).some(({ id }) => id === artifact.id))
      return showPlace(host, place);
    // No pane could find a file that the session lacks.
    if (!host.dispatchEvent(new ShowEvent(place))) return;
    const [{ openDrawer }] = await Promise.all([import('../base/drawer.js'), import('../file-preview/define.js')]);
    openDrawer(host, 'artifact', html`<agent-file-preview .file=${artifact}></agent-file-preview>`);
  }

  render() {
    const { host } = this;
    const { artifact } = host;
    host.setState('empty', !artifact);
    if (!artifact) return nothing;
    const { name, shape, facts } = labelOf(host, artifact, sourceOf(artifact, host.agent));
    return html`<button
      type="button"
      part="box"
      title=${artifact.path ?? name}
      aria-current=${selectedIn(host.sessionState, 'artifact') === artifact.id}
      @click=${() => this.#open(artifact)}
    >
      <span class="tile">${icon(shape)}</span>
      <span class="name truncate" dir="auto">${name}</span>
      <span class="facts truncate"><bdi>${facts}</bdi></span>
    </button>`;
  }
}
