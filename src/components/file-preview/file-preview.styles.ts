import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';

export const styles = css`
  [part='header'] {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(0.5)};
    padding-block: ${space(2)};
    padding-inline: ${space(3)} ${space(2)};
    border-block-end: 1px solid ${color.border};
  }
  [part='header'] > .icon {
    margin-inline-end: ${space(2)};
    color: ${color.muted};
  }
  .title {
    display: grid;
    flex: 1;
    justify-items: start;
    min-inline-size: 0;
    font-size: ${font.small};
    line-height: 1.4;
  }
  .title > * {
    max-inline-size: 100%;
  }
  .title b {
    font-weight: 600;
  }
  .facts {
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  /* The basis is its height where the element is given none. */
  [part='body'].scroller {
    display: flex;
    flex: 1 1 360px;
    flex-direction: column;
  }
`;
