export default { shared: {}, peril: {}, touch: {}, wordguess: {}, cannon: {}, lists: {}, player: {} };
