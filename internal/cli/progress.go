package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// progress returns a callback that draws a bar if standard error is a terminal,
// and a function that wipes it.
func progress(cmd *cobra.Command, label string) (report func(done, pieces int), wipe func()) {
	file, isFile := cmd.ErrOrStderr().(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return nil, func() {}
	}
	var bar *progressbar.ProgressBar
	report = func(done, pieces int) {
		if bar == nil {
			bar = progressbar.NewOptions(pieces, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(label),
				progressbar.OptionThrottle(time.Second/10), progressbar.OptionClearOnFinish(),
				progressbar.OptionShowCount()) // without it the bar waits for each whole percent, which can take hours
		}
		_ = bar.Set(done) // a bar that can't be drawn is no reason to stop
	}
	return report, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}
