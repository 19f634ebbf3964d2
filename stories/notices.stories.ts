export default { title: 'Status/Notices', component: 'agent-notices' };

export const Failure = {
  args: { notices: [{ id: 'a', level: 'error', code: 'unauthorized', message: 'POST /agent/session answered 401.' }] },
};
export const Warning = {
  args: { notices: [{ id: 'a', level: 'warning', message: 'The provider is under load, so answers may be slow.' }] },
};
export const Info = { args: { notices: [{ id: 'a', level: 'info', message: 'Switched to the fallback model.' }] } };
export const TurnLimit = { args: { notices: [{ id: 'a', level: 'error', code: 'turn-limit', message: '' }] } };
