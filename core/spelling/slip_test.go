package spelling

import "testing"

func TestResembles(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true:  {{"clod", "cold"}, {"Star", "star"}, {"setossa", "setosa"}, {"hott", "hot"}, {"grün", "grun"}, {"A", "a"}},
		false: {{"cat", "bat"}, {"room1", "room2"}, {"room", "room2"}, {"1234", "1243"}, {"mild", "cold"}, {"walk", "walking"}},
	} {
		for _, pair := range pairs {
			a, b := Fold(pair[0]), Fold(pair[1])
			if Resembles(a, b) != want || Resembles(b, a) != want {
				t.Errorf("%q: want %v", pair, want)
			}
		}
	}
}
