//go:build built

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
)

func TestLearnByKeyboard(t *testing.T) {
	slow(t)
	tab := open(t, "#n=4&view=learn&step=1")
	tab.waitText(".program [aria-current]", "choose")
	tab.Press("ArrowRight", "ArrowRight")
	tab.waitText(".story", "The queen in row 0 attacks row 1, column 1 along the falling diagonal")
	tab.Wait(`text(".program [aria-current]").includes("row-col in diffs") && text(".strips [data-lit=true]") == "0"`)
	tab.Follow("#n=4&view=learn&step=8")
	tab.waitText("#step", "8 of 60")
	tab.Press("ArrowRight")
	tab.Wait(`text(".story h2") == "Back up" && location.hash.endsWith("step=8&undo=1") && $("[data-layer=ghost]").getAttribute("d")`)
	tab.Press("ArrowLeft")
	tab.waitLink("#n=4&view=learn&step=8")
	tab.Press("n")
	tab.waitText("#step", "26 of 60")
	tab.Press("+", "+", "+", " ")
	tab.Wait(`text(".story h2") == "Done" && $$(".strip li").length == 2`)
	tab.Press("Home")
	tab.waitLink("#n=4&view=learn")
	tab.tabTo(`named("Step")`)
	tab.Press("End")
	tab.waitText("#step", "60 of 60")
	tab.Click(".strip li:last-child a")
	tab.Wait(`text("#board-title") == "Solution 2" && text("pre") == "2 0 3 1"`)
	tab.Follow("#n=12&view=learn&step=10103868")
	tab.waitText(".strip", "14,200 solutions found")
}

const wholeLesson = `[$("[data-board]"), $(".story p"), $("[data-listing] [aria-current=step]"), action("play"), action("next"), action("search"), ...$$(".strips code")].every(onScreen) &&
	$(".story").scrollHeight <= $(".story").offsetHeight + 1 && document.documentElement.scrollWidth <= innerWidth`

func TestLearnFitsEveryScreen(t *testing.T) {
	slow(t)
	onEveryScreen(t, func(tab *Tab) {
		for _, language := range []string{"en", "zh"} {
			for _, search := range []string{"sets&step=172", "scan&code=java&step=170", "bits&code=cpp", "sets&code=python&step=23", "forward&step=9", "conflicts"} {
				tab.Follow("#n=2")
				tab.Wait(`$(".blank")`)
				tab.Follow("#n=6&view=learn&lang=" + language + "&search=" + search)
				for range 3 {
					tab.Wait(`text(".story h2") && ` + wholeLesson)
					link := Get[string](tab.Page, `location.hash`)
					tab.press("next")
					tab.Wait(`location.hash != %s`, link)
				}
			}
		}
	})
}

func TestSpacePlaysWhereverAPointerLeftTheFocus(t *testing.T) {
	slow(t)
	tab := open(t, "")
	playAndPause := func() {
		t.Helper()
		tab.Wait(`text(".story h2")`)
		tab.space()
		tab.Wait(`named("Pause") && scrollY == 0`)
		tab.space()
		tab.Wait(`text("[data-action=play]") == "Play"`)
	}
	tab.Choose("Learn")
	playAndPause()
	tab.Type("#size", "7")
	tab.waitText("#step", "of 3,584")
	playAndPause()
	tab.Choose("Next solution")
	tab.waitText(".story h2", "Solution")
	playAndPause()
	tab.Wait(`$$(".strip li").length == 1`)
	tab.tabTo(`named("Restart")`)
	tab.Press(" ")
	tab.waitLink("#n=7&view=learn")
}

func TestLearnIsWhereItWasLeft(t *testing.T) {
	slow(t)
	tab := open(t, "#n=6&view=learn&search=scan&step=171")
	tab.waitText("#step", "171")
	tab.Act("play")
	tab.Wait(`parseInt(text("#step")) > 172`)
	tab.Click(".strip a")
	tab.waitText("#board-title", "Solution 1")
	tab.Do(`history.back()`)
	tab.Wait(`parseInt(text("#step")) > 172 && text("[data-action=play]") == "Play"`)
	link := Get[string](tab.Page, `location.hash`)
	tab.Choose("Check")
	tab.Wait(`$("#answer")`)
	tab.Choose("Learn")
	tab.waitLink(link)
}

func TestProgramsAreTheFilesAndComeLate(t *testing.T) {
	slow(t)
	server := Serve(t)
	var refusing atomic.Bool
	server.Use(except(server.Site, "programs", func(w http.ResponseWriter, r *http.Request) {
		if refusing.Load() {
			http.NotFound(w, r)
		} else {
			server.Site.ServeHTTP(w, r)
		}
	}))
	refusing.Store(true)
	tab := newTabOn(t, server)
	tab.Open("")
	tab.Wait(`total() == 92 && !performance.getEntriesByType("resource").some(e => e.name.includes("programs"))`)
	tab.Follow("#view=learn&code=js")
	tab.Wait(`alert().includes("could not be loaded")`)
	tab.TakeErrors()
	refusing.Store(false)
	tab.allowClipboard()
	for language, file := range map[string]string{"python": "python/sets.py", "go": "go/sets/sets.go", "java": "java/sets.java", "cpp": "cpp/sets.cpp"} {
		source, _ := os.ReadFile("../../../web/programs/" + file)
		tab.pick("code", language)
		tab.Wait(`text("[data-listing]") == %s && text("[aria-current=step]").includes("solve(0")`, string(source))
		tab.Choose("Copy")
		tab.Wait(`await navigator.clipboard.readText() == %s`, string(source))
	}
	tab.pick("code", "js")
	tab.waitText("[data-listing]", "function solveNQueens(n)")

	tab.Open("")
	tab.Wait(offlineReady)
	server.Use(unreachable)
	tab.Open("#view=learn&search=bits&code=python")
	tab.waitText("[data-listing]", "def totalNQueens")
	tab.TakeErrors()
}

func TestANodeLeadsToItsStep(t *testing.T) {
	slow(t)
	tab := open(t, "#n=4&view=learn&step=60")
	tab.Wait(`$$("[data-node]").length == 61 && $$("[data-node=solution]").length == 2 && text(".compare [data-shown=true]") == "Three sets2660"`)
	tab.Click("[data-node=solution]")
	tab.Wait(`location.hash.endsWith("step=26") && $$("[data-node]").length == 27`)
	tab.pick("search", "bits")
	tab.Wait(`location.hash == "#n=4&view=learn&search=bits" && text("#step") == "0 of 16"`)
}

func TestShareOffersAFrameThatLeavesItsHostAlone(t *testing.T) {
	slow(t)
	server := Serve(t)
	tab := newTabOn(t, server)
	tab.Open("#n=6&view=learn&code=python&step=172&theme=dark")
	tab.Wait(`getComputedStyle(document.body).backgroundColor == "rgb(20, 26, 25)"`)
	tab.Act("share")
	tab.Act("embed")
	tab.waitText("dialog pre", "<iframe")
	learn := strings.NewReplacer("720", "500", "480", "400").Replace(Get[string](tab.Page, `text("dialog pre")`))
	server.Use(except(server.Site, "/host", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!DOCTYPE html><link rel=icon href=icon.svg><input autofocus>%s<div style="height:200vh"></div><iframe src="/#n=12&at=1005&embed=1" width=500 height=400></iframe>`, learn)
	}))
	tab.must(tab.Driver.Navigate(server.URL + "host"))
	inFrame := func(i int, expression string) string {
		return JS(`await (({document, innerWidth, location}) => { `+prelude+` return `+expression+` })(frames[%s])`, i)
	}
	tab.Wait(inFrame(0, `text("#step").startsWith("172") && `+wholeLesson+` && !$("header") && document.documentElement.scrollHeight <= 400`))
	tab.Wait(inFrame(0, `document.documentElement.dataset.theme == "dark" && !$("a[target=_blank]").href.includes("embed")`))
	tab.Wait(inFrame(1, showing(1005)))
	entries := Get[int](tab.Page, `history.length`)
	tab.Do(inFrame(0, `(action("search").value = "bits", action("search").dispatchEvent(new Event("change")))`))
	tab.Wait(inFrame(0, `location.hash.includes("search=bits") && location.hash.includes("embed=1")`))
	tab.Do(inFrame(1, `$$(".tile")[3].click()`))
	tab.Wait(inFrame(1, `text("#board-title") == "Solution 988"`))
	tab.Do(inFrame(1, `$$(".class button")[1].click()`))
	tab.Wait(inFrame(1, `location.hash.includes("image=right") && location.hash.includes("embed=1")`))
	tab.Wait(`history.length == %s && scrollY == 0 && focused() == $("input")`, entries)
}
