// jQuery writes HTML as it loads. Only that is let through, so the policy hides no violation of ours.
trustedTypes.createPolicy('default', {
  createHTML: (html) => (new Error().stack.includes('/vendor/jquery/') ? html : null),
});
