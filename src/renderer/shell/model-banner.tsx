import { act } from '../engine/requests.ts';

export function ModelBanner() {
  return (
    <div className="banner">
      <strong>No picture model</strong>
      <span>Photos are compared by colour and texture, which is much less accurate.</span>
      <button className="link" onClick={() => act('downloadModel')}>
        Download it
      </button>
      <button className="link" onClick={() => act('choose', 'model')}>
        Use a folder…
      </button>
    </div>
  );
}
