import { html, nothing } from 'lit';
import { onDemand } from '../../controllers/on-demand.js';
import { commonStrings } from '../../i18n/en/common.js';
import { filePartsOf } from '../../model/selectors/file-steps.js';
import { runMessages } from '../../model/selectors/runs.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { View } from '../base/view.js';
import type { FileList } from './file-list.js';
import type { AgentFiles } from './files.js';

const list = onDemand(() => import('./file-list.js'));

/** Every run has one in its footer, and most runs have no files. So the rest loads only if there may be some. */
export default class FilesView extends View<AgentFiles> {
  #list?: FileList;

  #mayHaveFiles(): boolean {
    const { sessionState: session, message } = this.host;
    if (!session) return false;
    if (session.artifacts.ids.length) return true;
    return runMessages(session, message ?? session.messages.last).some((own) => filePartsOf(own).length);
  }

  render() {
    const { host } = this;
    const module = !host.inline || this.#mayHaveFiles() ? list() : undefined;
    if (!module) {
      host.setState('empty', host.inline);
      return module === null ? html`<small>${host.localize(commonStrings).loadFailed}</small>` : nothing;
    }
    if (!this.#list) adoptStyles(host.renderRoot, module.styles);
    return (this.#list ??= new module.FileList(host)).render();
  }
}
