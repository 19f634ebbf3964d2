import type { RunHandle } from '../../model/adapter.js';
import { fetchOffers, toModels } from '../opencode/catalog.js';
import { toFileChange } from '../opencode/file-change.js';
import { path } from '../shared/http.js';
import { object, objects, text } from '../shared/read.js';
import { unwrap } from './restore.js';
import type { CscTransport } from './transport.js';

export async function loadCatalog(server: CscTransport): Promise<void> {
  const [offers, capabilities] = await Promise.all([fetchOffers(server), server.call(server.modelsRoute)]);
  const providers = objects(object(capabilities).connected);
  server.link.dispatch({
    type: 'catalog',
    ...offers,
    // A prompt names a model without its provider.
    models: toModels(providers).map((model) => ({ ...model, id: model.id.slice(model.id.indexOf('/') + 1) })),
    defaultModel: server.options.model ?? text(providers[0]?.default_model),
  });
}

export async function loadChanges(server: CscTransport, { session, dispatch }: RunHandle): Promise<void> {
  if (session.isNew) return;
  const diffs = unwrap(await server.call(path`/session/${session.id}/diff`), 'diffs');
  // csc guesses a status from the counts, and so takes a file that only gained lines for a new one.
  const changes = diffs.map((diff) => {
    const mode = /^(new|deleted) file mode /m.exec(text(diff.patch) ?? '')?.[1];
    return toFileChange({ ...diff, status: mode === 'new' ? 'added' : (mode ?? 'modified') });
  });
  dispatch({ type: 'session.update', changes });
}
