package web

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Export writes a site into a folder. Files already there are left alone or
// overwritten, and the assets go first, so the folder may be live meanwhile.
func Export(site fs.FS, folder string) error {
	return fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(folder, filepath.FromSlash(name))
		if entry.IsDir() {
			return os.MkdirAll(target, 0o755)
		}
		content, err := fs.ReadFile(site, name)
		if err != nil {
			return err
		}
		return os.WriteFile(target, content, 0o644)
	})
}
