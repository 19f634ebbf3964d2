import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const styles = css`
  [part='box'] {
    position: relative;
  }
  [part='actions'] {
    container-type: inline-size;
    flex-wrap: wrap;
    row-gap: 0;
  }
  .tools {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: ${space(0.5)};
    min-inline-size: 26px;
  }
  .gap {
    display: none;
  }
  slot[name='end'] {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: ${space(2)};
    min-inline-size: 0;
  }
  agent-thinking-level-selector {
    flex: none;
  }
  [role='switch'] {
    padding-inline: ${space(1.5)};
    font-size: ${font.tiny};
  }
  @container (width < 700px) {
    [role='switch'] span {
      display: none;
    }
  }
  /* The pickers take a row of their own, so that nothing moves when a run adds counters and a button. */
  @container (width < 560px) {
    .tools {
      flex: none;
    }
    .tools.full {
      flex-basis: 100%;
    }
    slot[name='end'] {
      flex: 1 1 0;
    }
  }
  .chip {
    display: flex;
    align-items: center;
    gap: ${space(0.5)};
    inline-size: fit-content;
    max-inline-size: calc(100% - ${space(6)});
    margin: ${space(2.5)} ${space(3)} 0;
    padding-inline-start: ${space(1.5)};
    border-radius: ${radius.small};
    background: ${tint(color.accent, 10)};
    color: ${color.accentText};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  .chip button {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 24px;
    block-size: 24px;
    border-radius: inherit;
  }
  .chip button:hover {
    background: ${color.hover};
  }
`;
