// Earlier releases took whoever started a game for the owner of its file, so no stored name can be
// tied to its real owner. Only codes and the names of the bundled mazes are known to be nobody's.

const unname = (table: string) => `
  update ${table} set maze_name = null
  where maze_recipe is null and maze_name is not null and (
    uploader_id is not null or maze_name not in (
      'citadel.txt', 'deitel.txt', 'island.txt', 'lure.txt',
      'maze.txt', 'meadow.txt', 'no-exit.txt', 'southpaw.txt'
    )
  )`;

export const FILE_NAMES = [...['games', 'runs', 'races'].map(unname), 'delete from guesses'].join(
  ';',
);
