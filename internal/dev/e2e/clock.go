package e2e

import (
	"fmt"
	"time"
)

// The browsers run in a time zone where it is about noon. So the date, which picks
// the puzzle of the day, can't change during a test.
var hoursEast = 12 - time.Now().UTC().Hour()

// ZoneVariable is the setting of a browser's environment that puts it in that zone.
func ZoneVariable() string {
	return fmt.Sprintf("TZ=Etc/GMT%+d", -hoursEast) // these zones' names count westwards
}

// Now returns the time by the browsers' clocks.
func Now() time.Time { return time.Now().In(time.FixedZone("noon", hoursEast*60*60)) }

// SetDate moves the clock to noon of a day, given as 2027-01-31, in the documents
// that the tab loads from now on. The clock runs on from there.
func (tab *Tab) SetDate(day string) {
	tab.T.Helper()
	tab.Inject(JS(`{
		const RealDate = Date, ahead = new RealDate(%s + "T12:00") - RealDate.now();
		Date = class extends RealDate {
			constructor(...args) { super(...(args.length ? args : [Date.now()])); }
			static now() { return RealDate.now() + ahead; }
		};
	}`, day))
}
